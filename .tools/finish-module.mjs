// Shrinks what wasm-bindgen wrote, and mends what it gives no say in.
// Takes the files' common stem, such as pkg/chinczyk.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const stem = process.argv[2];
const edit = (file, change) => writeFileSync(file, change(readFileSync(file, "utf8")));

execFileSync(
  "wasm-opt",
  [
    "-Oz",
    // Inlining every function that has one caller makes the module compress worse.
    "--one-caller-inline-max-function-size=30",
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--strip-producers",
    `${stem}_bg.wasm`,
    `--output=${stem}_bg.wasm`,
  ],
  { stdio: "inherit" },
);

/** Joins the module's glue. Refusing inside the module would leak a piece of its stack each time. */
function guardFreed(type, name) {
  for (const key of Reflect.ownKeys(type.prototype)) {
    if (key === "constructor") continue;
    const method = type.prototype[key];
    const frees = key === "free" || key === Symbol.dispose;
    type.prototype[key] = function (...values) {
      if (this?.__wbg_ptr) return method.apply(this, values);
      if (frees) return;
      const error = new Error(`${key}() needs a live ${name}, not one that has been freed`);
      throw Object.assign(error, { code: "invalid_argument" });
    };
  }
}

edit(`${stem}.js`, (glue) => {
  const classes = [...glue.matchAll(/^export class (\w+)/gm)].map(([, name]) => name);
  const guards = classes.map((name) => `guardFreed(${name}, "${name}");\n`);
  // With 1, an object that is freed during a call of its own goes when that call ends.
  return `${glue.replaceAll("_free(ptr, 0)", "_free(ptr, 1)")}\n${guardFreed}\n${guards.join("")}`;
});

// The classes declare `Symbol.dispose`, which TypeScript's ES2022 library lacks.
edit(`${stem}.d.ts`, (types) => `/// <reference lib="esnext.disposable" />\n${types}`);
