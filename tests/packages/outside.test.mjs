// Uses the npm package and the crate as somebody else's project would.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "../support/chromium.mjs";
import { ROOT, serve } from "../support/server.mjs";

const scratch = mkdtempSync(join(tmpdir(), "chinczyk-"));
after(() => rmSync(scratch, { recursive: true }));

function project(cwd) {
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(join(cwd, "src"), { recursive: true });
  return {
    cwd,
    write: (file, text) => writeFileSync(join(cwd, file), text),
    run: (program, ...words) => execFileSync(program, words, { cwd, encoding: "utf8" }).trim(),
  };
}

/** The documentation's own examples are the programs, so that they cannot go stale. */
function examples(file, language) {
  const blocks = readFileSync(file, "utf8").split(`\`\`\`${language}\n`).slice(1);
  return blocks.map((block) => block.split("```")[0]);
}

const API = join(ROOT, "docs/api.md");
const RESULT = /^(red|blue) wins: red:.* places:\1$/;
const tool = (name) => join(ROOT, "www/node_modules/.bin", name);

const user = project(join(scratch, "node"));
user.write("package.json", '{ "type": "module" }');
const packed = user.run("npm", "pack", "--silent", join(ROOT, "pkg"));
user.run("npm", "install", "--offline", "--no-audit", packed);
const installed = (file) => join(user.cwd, "node_modules/chinczyk", file);
const [forNode, forBundler] = examples(installed("README.md"), "js");

test("the packed npm package plays a game to its end, and has real types", () => {
  assert.deepEqual(examples(API, "js"), [forNode]);
  user.write("play.js", forNode);
  assert.match(user.run("node", "play.js"), RESULT);

  const types = readFileSync(installed("chinczyk.d.ts"), "utf8");
  const ownApi = types
    .slice(0, types.indexOf("export type InitInput"))
    .replace(/\/\*.*?\*\//gs, "");
  assert.match(ownApi, /class Game/);
  assert.doesNotMatch(ownApi.replaceAll('"any"', ""), /\bany\b/);
});

test("the example, put in a loop, keeps no memory", () => {
  const [imports, ...rest] = forNode.split("\n\n");
  const report = "console.log(initSync().memory.buffer.byteLength);";
  user.write("loop.js", `${imports}\nfor (let n = 0; n < 30; n++) {${rest.join("")}${report}}`);
  const sizes = user.run("node", "loop.js").match(/^\d+$/gm);
  assert.equal(sizes[29], sizes[4]);
});

test("the bundler example finds the module and the weights after a Vite build", () => {
  user.write("src/main.js", forBundler);
  const build = { modulePreload: false, assetsDir: ".", rolldownOptions: { input: "src/main.js" } };
  user.write("vite.config.js", `export default ${JSON.stringify({ base: "./", build })}`);
  user.run(tool("vite"), "build");
  user.write(
    "browser.js",
    `import { readdirSync, readFileSync } from "node:fs";
    const headers = { "Content-Type": "application/wasm" };
    globalThis.fetch = async (url) => new Response(readFileSync(url), { headers });
    await import("./dist/" + readdirSync("dist").find((file) => file.endsWith(".js")));`,
  );
  assert.equal(user.run("node", "browser.js"), "The expert moves from step 17");
});

test("the example with no bundler runs in a browser", async (t) => {
  user.write("index.html", examples(API, "html")[0]);
  cpSync(installed(""), join(user.cwd, "chinczyk"), { recursive: true });
  const server = await serve({ folder: () => user.cwd });
  t.after(server.close);
  const browser = await launch();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(server.url);
  assert.equal(await page.textContent("output:not(:empty)"), "The expert moves from step 17");
});

test("the examples compile under strict TypeScript, with the package's types checked too", () => {
  const sources = {
    "node.ts": forNode,
    "bundler.ts": forBundler,
    "fs.d.ts": `declare module "node:fs" {
      export function readFileSync(path: URL): Uint8Array<ArrayBuffer>;
    }`,
    "rules.ts": `import { Game, type Setup } from "chinczyk";
      export const open = (rules: string) => new Game({ rules });
      // @ts-expect-error: the types still refuse what the package does
      export const wrong: Setup = { rules: { pawns: "2" } };`,
  };
  for (const [name, source] of Object.entries(sources)) user.write(name, source);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: "ES2022",
    lib: ["ES2022", "DOM"],
    module: "NodeNext",
    types: [],
  };
  user.write("tsconfig.json", JSON.stringify({ compilerOptions, files: Object.keys(sources) }));
  const { status, stdout } = spawnSync(tool("tsc"), { cwd: user.cwd, encoding: "utf8" });
  assert.deepEqual([stdout, status], ["", 0]);
});

test("the module needs no externref table, which old Safari mishandles", () => {
  const module = new WebAssembly.Module(readFileSync(join(ROOT, "pkg/chinczyk_bg.wasm")));
  const names = WebAssembly.Module.exports(module).map(({ name }) => name);
  assert.ok(names.includes("game_roll"));
  assert.doesNotMatch(names.join(), /externref/);
});

test("a crate that depends on this one by a git URL plays a game to its end", () => {
  // A repository of its own, so that uncommitted changes are tested too. Its path and its commit
  // stay the same while the sources do, so cargo does not compile them again.
  const outside = join(ROOT, "target/outside");
  const library = project(join(outside, "library"));
  for (const name of ["Cargo.toml", "README.md", "src"])
    cpSync(join(ROOT, name), join(library.cwd, name), { recursive: true });
  library.run("git", "init", "--quiet");
  library.run("git", "add", ".");
  const env = { ...process.env };
  for (const role of ["AUTHOR", "COMMITTER"]) {
    env[`GIT_${role}_NAME`] = "test";
    env[`GIT_${role}_EMAIL`] = "test@example.com";
    env[`GIT_${role}_DATE`] = "2020-01-01T00:00:00Z";
  }
  execFileSync("git", ["commit", "--quiet", "--no-gpg-sign", "-m", "Test"], {
    cwd: library.cwd,
    env,
  });

  const { cwd, write, run } = project(join(outside, "player"));
  write(
    "Cargo.toml",
    `[package]\nname = "player"\nedition = "2024"\n[dependencies]\nchinczyk = { git = "${pathToFileURL(library.cwd)}" }\n`,
  );
  cpSync(join(ROOT, "Cargo.lock"), join(cwd, "Cargo.lock"));
  write("src/main.rs", examples(API, "rust")[0]);
  assert.match(run("cargo", "run", "--quiet", "--target-dir", outside), RESULT);
});
