// The family's voice, with a fake microphone that plays a known sound.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeVoice } from "../../www/src/storage/voice-file.ts";
import { Game, gameAddress, seedRolling } from "../support/engine.mjs";
import { launchOptions } from "../support/launch-options.mjs";
import { VOICE_V1, WATCH_SOUND, wavOf } from "../support/sounds.mjs";
import { test as base, expect } from "./device.mjs";

/** Chromium reads it anew, from its start, whenever the microphone is opened. */
const MICROPHONE = join(tmpdir(), `chinczyk-microphone-${process.pid}.wav`);

const test = base.extend({
  launchOptions: [
    async ({ browserName: _ }, use) => {
      // The headless shell has no microphone.
      const options = launchOptions("chromium");
      const fake = [
        "--use-fake-device-for-media-stream",
        `--use-file-for-fake-audio-capture=${MICROPHONE}`,
      ];
      await use({ ...options, args: [...options.args, ...fake] });
      rmSync(MICROPHONE, { force: true });
    },
    { scope: "worker" },
  ],
});
test.use({ permissions: ["microphone"] });

/** Runs in the page. The device has only the voices that the test adds, and nobody is nudged. */
function quietDevice() {
  const synthesis = { getVoices: () => window.voices ?? [], speak() {}, cancel() {} };
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  const later = setTimeout;
  window.setTimeout = (act, delay) => later(act, delay === 6000 ? 3_600_000 : delay);
}

async function openVoice(device, ...opening) {
  await device.page.addInitScript(quietDevice);
  await device.page.addInitScript(WATCH_SOUND);
  await device.open(...opening);
  await device.fromMenu("Settings", "Your own voice");
}

/** Blue is about to roll these dice, and then it is red's turn. */
const gameOf = (red, ...dice) =>
  new Game({
    position: "red:0,0,0,5 blue:0,0,0,5 turn:blue",
    seats: { red: { name: red } },
    seed: seedRolling(...dice),
  });

const played = ({ page }) => page.evaluate(() => window.played.splice(0));
const pitches = ({ page }) => page.evaluate(() => window.played.map(({ pitch }) => pitch));
const tracks = ({ page }) => page.evaluate(() => window.tracks.map((track) => track.readyState));
const recorded = ({ page }) => page.locator(".subjects [data-recorded] span:not(.unseen)");
const load = ({ page }, text) =>
  page
    .locator("#voice-file")
    .setInputFiles({ name: "voice.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

async function closeDialogs({ page }) {
  while (await page.getByRole("dialog").count()) await page.keyboard.press("Escape");
}

async function savedFile(device) {
  const download = device.page.waitForEvent("download");
  await device.press("Save to a file");
  return readFileSync(await (await download).path(), "utf8");
}

async function record(device, amplitude, hertz) {
  writeFileSync(MICROPHONE, wavOf([0.2], [0.4, amplitude, hertz], [8]));
  await device.press("Record");
  await expect(device.button("Next")).toBeFocused();
  const [sound] = await played(device);
  expect(sound.pitch).toBe(hertz);
  return sound;
}

async function playBluesTurn(device) {
  await closeDialogs(device);
  await device.roll();
  await played(device);
  await device.move(5);
}

test("a recorded voice speaks in a game, after a reload, and offline on another device", async ({
  device,
  otherDevice,
}) => {
  await openVoice(device, gameOf("Zosia", 3), { muted: true });
  await device.press("Start recording");
  await expect(device.dialog).toContainText("Zosia");
  const soft = await record(device, 0.03, 300);
  await device.press("Next", "Skip");
  await expect(device.dialog).toContainText("Two!");
  await device.press("Close", "Your turn!");
  const loud = await record(device, 0.8, 700);
  // The microphone was open for at least 1.2 s, and one sound was 27 times as strong as the other.
  expect(Math.max(soft.duration, loud.duration)).toBeLessThan(1);
  expect(Math.abs(Math.log2(soft.peak / loud.peak))).toBeLessThan(1);
  expect(await tracks(device)).toEqual(["ended", "ended"]);

  await device.page.keyboard.press("Escape");
  const file = await savedFile(device);
  // Its own file replaces nothing, so there is no question.
  await load(device, file);
  await expect(device.dialog).toContainText("Loaded 2 recordings.");
  await device.reload();
  await device.fromMenu("Settings", "Your own voice", "Record the rest");
  await expect(device.dialog).toContainText("One!");
  await playBluesTurn(device);
  await expect.poll(() => pitches(device)).toEqual([300, 700]);

  // There Zosia does not exist yet, and will have another spelling.
  const other = await otherDevice({ serviceWorkers: "allow" });
  await openVoice(other);
  await load(other, file);
  await expect(other.dialog).toContainText("Loaded 2 recordings.");
  await expect(recorded(other)).toHaveText(["Zosia", "Your turn!"]);
  await other.page.waitForFunction(() => navigator.serviceWorker.controller);
  await other.page.context().setOffline(true);
  await other.reload();
  await other.follow(gameAddress(gameOf("ZOSIA", 2)));
  await playBluesTurn(other);
  await expect.poll(() => pitches(other)).toEqual([300, 700]);
});

test("quick taps are counted aloud, in any language of the page", async ({ device, page }) => {
  await openVoice(device, gameAddress(gameOf("Żaneta", 4)), { counting: true });
  // So long that a word that waited for the one before would never be heard in time.
  const slow = (label, hertz) => ({
    kind: "word",
    label,
    samples: new Int16Array(66150).map((_, at) => 9000 * Math.sin((at * hertz * Math.PI) / 11025)),
  });
  await load(device, writeVoice([slow("one", 400), slow("two", 500), slow("three", 600)]));
  await expect(recorded(device)).toHaveCount(3);
  await page.keyboard.press("Escape");
  await page.getByRole("radio", { name: "Polski" }).press("Enter");
  await expect(device.dialog).toContainText("Masz 3 nagrania.");
  await closeDialogs(device);
  await device.roll();
  await device.playOut("main[data-phase=roll]");
  expect(await pitches(device)).toEqual([400, 500, 600]);
});

test("the microphone closes with the dialog or the page, and each failure is told", async ({
  device,
  page,
  context,
}) => {
  const alert = device.dialog.getByRole("alert");
  const listen = async () => {
    await device.press("Record");
    await expect(device.button("Stop")).toBeFocused();
  };
  writeFileSync(MICROPHONE, wavOf([1]));
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await openVoice(device);
  await page.getByLabel("Another name").fill(" <b>Staś ");
  await device.press("Add");
  await expect(device.dialog).toContainText("<b>Staś");
  await listen();
  await device.press("Stop");
  await expect(alert).toContainText("Nothing was heard");

  // What is read at once after these cannot have come from the recorder's own time limit.
  await listen();
  const afterHiding = await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
    return window.tracks.map((track) => track.readyState);
  });
  expect(afterHiding).toEqual(["ended", "ended"]);
  await listen();
  await page.keyboard.press("Escape");
  expect(await tracks(device)).toEqual(["ended", "ended", "ended"]);

  await context.clearPermissions();
  await context.grantPermissions([]);
  await device.press("Start recording", "Record");
  await expect(alert).toContainText("The microphone is blocked");
  await page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException("", "NotFoundError"));
  });
  await device.press("Record");
  await expect(alert).toContainText("No microphone was found");
  await page.evaluate(() => Object.defineProperty(window, "isSecureContext", { value: false }));
  await device.press("Record");
  await expect(alert).toContainText("only at an https address");
  await page.keyboard.press("Escape");
  await expect(recorded(device)).toHaveCount(0);
  await load(device, readFileSync(VOICE_V1.path));
  await expect(alert).toContainText("This browser cannot keep recordings");
});

test("no recording is lost to a bad file, to another voice or to a stray tap", async ({
  device,
  page,
}) => {
  const original = readFileSync(VOICE_V1.path, "utf8");
  await openVoice(device);
  await load(device, original);
  await expect(device.dialog).toContainText("Loaded 4 recordings.");
  for (const [file, cause] of [
    [original.replace("word two", "word six"), "The file is damaged"],
    [original.padEnd(4_000_001), "The file is too large"],
  ]) {
    await load(device, file);
    await expect(device.dialog).toContainText(cause);
    await page.keyboard.press("Escape");
  }
  const word = (label) => ({ kind: "word", label, samples: Int16Array.of(258) });
  const another = writeVoice([word("one"), word("oops")]);
  await load(device, another);
  await expect(device.dialog).toContainText("would replace 1 recording on");
  expect(await savedFile(device)).toBe(original);
  await device.press("Add only what is missing");
  const merged = await savedFile(device);
  expect(merged.split("\n").slice(0, 6)).toEqual([
    ...original.split("\n").slice(0, 5),
    "word oops AgE=",
  ]);
  await load(device, another);
  await device.press("Replace");
  expect(await savedFile(device)).toContain("word one AgE=");

  await device.press("Two! Recorded", "Delete");
  await expect(device.dialog).toContainText("Delete this recording?");
  await device.press("Delete", "Close");
  await expect(recorded(device)).toHaveText(["Żaneta", "One!", "Your turn!", "Oops!"]);
  await device.press("Delete all recordings");
  await device.tap(device.button("Delete"));
  await expect(recorded(device)).toHaveCount(4);
  await device.press("Delete");
  await expect(recorded(device)).toHaveCount(0);
});

test("the settings offer recording where there is no voice, and full storage is told", async ({
  device,
  page,
  context,
}) => {
  const session = await context.newCDPSession(page);
  const { origin } = new URL(device.url);
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await openVoice(device);
  await page.keyboard.press("Escape");
  await expect(device.dialog).toContainText("This device has no English voice");
  await page.evaluate(() => {
    window.voices = [{ name: "Daniel", lang: "en-GB", localService: true }];
    speechSynthesis.onvoiceschanged();
  });
  await expect(device.dialog).toContainText("The game can speak with");

  await page.evaluate(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => Object.assign(window, { sent: files[0] });
  });
  await device.press("Your own voice");
  const original = readFileSync(VOICE_V1.path, "utf8");
  await load(device, original);
  await expect(device.dialog.getByRole("alert")).toContainText("run out of space");
  await device.press("Send");
  expect(await page.evaluate(() => window.sent.text())).toBe(original);
});
