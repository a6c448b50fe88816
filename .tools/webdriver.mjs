// Prints the browser settings for wasm-pack's tests.
import { launchOptions } from "../tests/support/launch-options.mjs";

const { executablePath, args } = launchOptions();
console.log(JSON.stringify({ "goog:chromeOptions": { binary: executablePath, args } }));
