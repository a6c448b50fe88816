import { chromium } from "@playwright/test";
import { launchOptions } from "./launch-options.mjs";

export const launch = () => chromium.launch(launchOptions());
