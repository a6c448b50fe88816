// Everything that opens over the game. Loaded on demand, through `ui/lazy.ts`.
import "../styles/sheets.css";

export { openKeys } from "./help.ts";
export { openHouseRules } from "./house-rules.ts";
export { openMenu } from "./menu.ts";
export { openReplay } from "./open-replay.ts";
export { askBeforeLosing, showRefusal } from "./questions.ts";
