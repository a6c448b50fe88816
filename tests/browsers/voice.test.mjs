// A voice that Chromium recorded plays in the other two engines, and Firefox records one of its own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, gameAddress, seedRolling } from "../support/engine.mjs";
import { VOICE_V1, WATCH_SOUND } from "../support/sounds.mjs";
import { BROWSERS, eventually, startBrowser } from "../support/webdriver.mjs";

async function openVoice({ open, settled, press }) {
  await open();
  await settled();
  for (const button of ["#menu", ".tiles [data-color=yellow]", "#voice"]) await press(button);
}

/** The recordings that were played to their end, once there are so many. */
const heard = ({ read }, count) =>
  eventually(() => read(`played.filter((sound) => sound.hasEnded).length >= ${count} && played`));

for (const name of BROWSERS) {
  test(`a voice from Chromium speaks in a game in ${name}`, async (context) => {
    const browser = await startBrowser(name, context);
    const { open, read, click, upload, settled, photograph } = browser;
    await openVoice(browser);
    await upload("#voice-file", VOICE_V1.path);
    await eventually(() => read("document.querySelector('.loaded').textContent"));
    await photograph("voice");

    const game = new Game({
      position: "red:0,0,0,5 blue:0,0,0,5 turn:blue",
      seats: { red: { name: "Żaneta" } },
      seed: seedRolling(2),
    });
    await open(`?again${gameAddress(game)}`);
    await settled();
    await read(WATCH_SOUND);
    await click("#roll");
    await heard(browser, 1);
    await click("[data-from]");
    const { two, Żaneta, yourTurn } = VOICE_V1.pitches;
    const pitches = (await heard(browser, 3)).map(({ pitch }) => pitch);
    assert.deepEqual(pitches, [two, Żaneta, yourTurn]);
  });
}

test("Firefox records a word, and stops by itself", async (context) => {
  const browser = await startBrowser("Firefox", context);
  const { read, press, find } = browser;
  await openVoice(browser);
  await read(WATCH_SOUND);
  await press("#start-recording");
  await press("#record");
  await find("#record[data-step=next]");
  const [{ pitch, duration }] = await heard(browser, 1);
  assert.equal(pitch, 1000);
  assert.ok(duration <= 3, `${duration} s`);
  assert.deepEqual(await read("tracks.map((track) => track.readyState)"), ["ended"]);
});
