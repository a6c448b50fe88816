import { readFileSync } from "node:fs";
import { minifySync, transformWithOxc } from "vite";

/** A file of `src/` that imports nothing, as a small classic script. */
export async function standaloneScript(name: string, preamble = ""): Promise<string> {
  const source = readFileSync(new URL(`../src/${name}`, import.meta.url), "utf8");
  const { code } = await transformWithOxc(source, name, { target: "es2021", sourceType: "script" });
  return minifySync(`${name}.js`, preamble + code, { compress: { target: "es2021" } }).code;
}
