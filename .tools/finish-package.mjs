// wasm-pack knows nothing of the weights, and gives the package the game's README.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";

copyFileSync("src/wasm/README.md", "pkg/README.md");
copyFileSync("src/bot/weights.bin", "pkg/weights.bin");
const manifest = JSON.parse(readFileSync("pkg/package.json", "utf8"));
manifest.files = [...new Set([...manifest.files, "weights.bin"])];
writeFileSync("pkg/package.json", `${JSON.stringify(manifest, null, 2)}\n`);
