// Everything that the first roll does not need, as one script with its styles inside.
import { addStyles } from "../platform/device.ts";
import { freshAddress } from "../platform/lazy.ts";
import styles from "../styles/later.css?inline";
import { loadWholeEngine, moduleUrl } from "../whole-engine.ts";
import type { Later } from "./common/page.ts";
import { openKeys } from "./dialogs/help.ts";
import { openMenu } from "./dialogs/menu.ts";
import { openOurRules } from "./dialogs/our-rules.ts";
import { openSeat } from "./dialogs/seat.ts";
import { openPassedOn, openRefusal } from "./dialogs/transfer.ts";
import { preparePrint } from "./print/sheets.ts";
import { resultView } from "./result/result.ts";

addStyles(styles);

const later: Later = {
  loadWholeEngine: (failures) =>
    loadWholeEngine({ module_or_path: freshAddress(moduleUrl, failures) }),
  openKeys,
  openMenu,
  openOurRules,
  openPassedOn,
  openRefusal,
  openSeat,
  preparePrint,
  resultView,
};

export default later;
