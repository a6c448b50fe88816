// Uses the npm package and the crate as somebody else's project would.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../support/server.mjs";

const scratch = mkdtempSync(join(tmpdir(), "chinczyk-"));
after(() => rmSync(scratch, { recursive: true }));

function project(name) {
  const cwd = join(scratch, name);
  mkdirSync(join(cwd, "src"), { recursive: true });
  return {
    cwd,
    write: (file, text) => writeFileSync(join(cwd, file), text),
    run: (program, ...words) => execFileSync(program, words, { cwd, encoding: "utf8" }).trim(),
  };
}

/** The documentation's own example is the program, so that it cannot go stale. */
function example(file, language) {
  return readFileSync(join(ROOT, file), "utf8").split(`\`\`\`${language}\n`)[1].split("```")[0];
}

const RESULT = /^(red|blue) wins: red:.* places:\1$/;

test("the packed npm package plays a game to its end, and has real types", () => {
  const { write, run } = project("node");
  write("package.json", '{ "type": "module" }');
  run(
    "npm",
    "install",
    "--offline",
    "--no-audit",
    run("npm", "pack", "--silent", join(ROOT, "pkg")),
  );
  write("play.js", example("docs/api.md", "js"));
  assert.match(run("node", "play.js"), RESULT);

  const types = readFileSync(join(scratch, "node/node_modules/chinczyk/chinczyk.d.ts"), "utf8");
  const ownApi = types
    .slice(0, types.indexOf("export type InitInput"))
    .replace(/\/\*.*?\*\//gs, "");
  assert.match(ownApi, /class Game/);
  assert.doesNotMatch(ownApi.replaceAll('"any"', ""), /\bany\b/);
});

test("the module needs no externref table, which old Safari mishandles", () => {
  const module = new WebAssembly.Module(readFileSync(join(ROOT, "pkg/chinczyk_bg.wasm")));
  const names = WebAssembly.Module.exports(module).map(({ name }) => name);
  assert.ok(names.includes("game_roll"));
  assert.doesNotMatch(names.join(), /externref/);
});

test("a crate that depends on this one by a git URL plays a game to its end", () => {
  // A repository of its own, so that uncommitted changes are tested too.
  const library = project("library");
  for (const name of ["Cargo.toml", "README.md", "src"])
    cpSync(join(ROOT, name), join(library.cwd, name), { recursive: true });
  library.run("git", "init", "--quiet");
  library.run("git", "add", ".");
  library.run(
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "--quiet",
    "--no-gpg-sign",
    "-m",
    "Test",
  );

  const { cwd, write, run } = project("rust");
  write(
    "Cargo.toml",
    `[package]\nname = "player"\nedition = "2024"\n[dependencies]\nchinczyk = { git = "${pathToFileURL(library.cwd)}" }\n`,
  );
  cpSync(join(ROOT, "Cargo.lock"), join(cwd, "Cargo.lock"));
  write("src/main.rs", example("docs/api.md", "rust"));
  assert.match(
    run("cargo", "run", "--quiet", "--target-dir", join(ROOT, "target/outside")),
    RESULT,
  );
});
