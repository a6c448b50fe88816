// A tab with no browser: the real table and library on a fake clock and fake storage.
import { readFileSync } from "node:fs";
import { initSync } from "../../www/engine/core.js";
import { Game } from "../../www/src/engine.ts";
import { GameManager } from "../../www/src/game/manager.ts";
import { wait } from "../../www/src/platform/clock.ts";
import { Store } from "../../www/src/platform/storage.ts";
import { StoredData } from "../../www/src/storage/stored-data.ts";

initSync({ module: readFileSync(new URL("../../www/engine/core_bg.wasm", import.meta.url)) });

export const STEP = 100;
export const data = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8");

export class FakeClock {
  time = 1_800_000_000_000;
  timers = new Set();

  now = () => this.time;

  after(milliseconds, act) {
    const timer = { at: this.time + milliseconds, act };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  async run(milliseconds) {
    const end = this.time + milliseconds;
    for (;;) {
      await new Promise(setImmediate);
      const [next] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.timers.delete(next);
      this.time = next.at;
      next.act();
    }
    this.time = end;
  }
}

export class FakeStorage extends Map {
  /** In characters. */
  room = Infinity;

  constructor(entries = {}) {
    super(Object.entries(entries));
  }

  get length() {
    return this.size;
  }

  get used() {
    return [...this].reduce((sum, [key, value]) => sum + key.length + value.length, 0);
  }

  key = (index) => [...this.keys()][index];
  getItem = (key) => this.get(key) ?? null;
  removeItem = (key) => this.delete(key);

  setItem(key, value) {
    const growth = value.length - (this.get(key)?.length ?? -key.length);
    if (growth > 0 && this.used + growth > this.room) throw new Error("quota exceeded");
    this.set(key, value);
  }
}

export class Tab {
  message = [];
  steps = [];
  lot = 0;

  constructor({ storage = new FakeStorage(), clock = new FakeClock(), stage, chooseMove } = {}) {
    Object.assign(this, { storage, clock });
    const changed = () => {};
    this.library = new StoredData(new Store(() => storage), clock, changed);
    const plainStage = {
      begin: async () => {},
      rest() {},
      play: (step, signal) => {
        this.steps.push(step);
        return wait(clock, STEP, signal);
      },
    };
    this.host = new GameManager(this.library, {
      clock,
      changed,
      stage: stage?.(this) ?? plainStage,
      chooseMove: chooseMove ?? (async (game, level) => game.plainMove(level)),
      tell: (message) => this.message.push(message),
      random: () => this.lot,
    });
    this.table = this.host.table;
    this.table.catchUp();
  }

  get position() {
    return this.table.snapshot.position;
  }

  get state() {
    return this.table.snapshot.state;
  }

  get told() {
    return this.message.map(({ kind }) => kind);
  }

  get stored() {
    return this.storage.get("chinczyk:current");
  }

  get shelved() {
    return this.library.shelf.list().map(({ save }) => save);
  }

  /** The same browser, after a reload or in a second tab. */
  another() {
    return new Tab({ storage: this.storage, clock: this.clock });
  }

  async roll(die) {
    this.table.roll(this.table.revision, die);
    await this.clock.run(STEP);
  }

  async move(from) {
    this.table.move(this.table.revision, from);
    await this.clock.run(STEP);
  }
}

export function tabWith(setup, options) {
  const tab = new Tab(options);
  tab.host.open(typeof setup === "string" ? setup : new Game(setup).save());
  return tab;
}

/** The save of a game after so many rolls, each answered by the ordinary computer. */
export function played(setup, rolls = Infinity) {
  const game = new Game(setup);
  for (let roll = 0; roll < rolls && !game.state().over; roll++) {
    game.roll();
    if (game.legalMoves().length > 0) game.apply(game.plainMove("greedy"));
  }
  return game.save();
}
