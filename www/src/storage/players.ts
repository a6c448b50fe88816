// The people who have played here. Each has an id, which crowns and presents belong to, and a name.
import { type ByColor, COLORS, type Color } from "../engine.ts";
import type { StoredFields } from "./stored-fields.ts";

export type PlayerIds = Partial<ByColor<string>>;

export interface NamedSeat {
  name?: string;
  bot?: string;
  /** Who sat here before the name was last typed. */
  player?: string;
}

export type NamedSeats = Partial<ByColor<NamedSeat>>;

const LONGEST_NAME = 24;
const COMPUTER = "computer";

export const spelling = (name: unknown = ""): string => `${name}`.trim().normalize().toLowerCase();

/** Cuts a name to the engine's limit, which is in code points, without splitting an emoji. */
export function fitName(name: string, longest = LONGEST_NAME): string {
  const clean = name.replace(/\p{Cs}/gu, "");
  // One symbol: a flag, or a character with its marks, skin tones, tags and joined characters.
  const symbols = clean.match(/\p{RI}{2}|.(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d.?)*/gsu);
  let fitted = "";
  for (const symbol of symbols ?? []) {
    if ([...(fitted + symbol)].length > longest) break;
    fitted += symbol;
  }
  return fitted;
}

export class Players {
  constructor(private readonly stored: StoredFields) {}

  /** Everybody who has a name, by id. */
  get names(): Map<string, string> {
    const all = Object.entries(this.stored.fields).filter(([, name]) => spelling(name));
    return new Map(all.map(([id, name]) => [id, `${name}`]));
  }

  /**
   * Who is on each seat. A known name means that player, so names can change seats. Any other name
   * is a new spelling for the seat's last player, or else a new player.
   */
  identify(seats: NamedSeats): PlayerIds {
    const { names } = this;
    const ids: PlayerIds = {};
    const isFree = (id: string): boolean => !Object.values(ids).includes(id);
    const firstFree = (prefix: string, fits: (id: string) => boolean = () => true): string => {
      let number = 1;
      while (!isFree(prefix + number) || !fits(prefix + number)) number++;
      return prefix + number;
    };
    const isCalled = (id: string, name?: string): boolean =>
      names.has(id) && isFree(id) && spelling(names.get(id)) === spelling(name);
    const rounds: ((seat: NamedSeat, color: Color) => string | false | undefined)[] = [
      ({ bot }) => bot && firstFree(COMPUTER),
      ({ name, player }) => player && isCalled(player, name) && player,
      ({ name }) => [...names.keys()].find((id) => isCalled(id, name)),
      ({ player }) => player && isFree(player) && player,
      ({ name }, color) =>
        firstFree(color, (id) => (spelling(name) ? !(id in this.stored.fields) : !names.has(id))),
    ];
    for (const find of rounds) {
      for (const color of COLORS) {
        const seat = seats[color];
        const id = seat && !ids[color] && find(seat, color);
        if (id) ids[color] = id;
      }
    }
    return ids;
  }

  /** Identifies the seats, and stores their names. */
  register(seats: NamedSeats): PlayerIds {
    const ids = this.identify(seats);
    for (const color of COLORS) {
      const [id, name = ""] = [ids[color], seats[color]?.name];
      if (!id || id.startsWith(COMPUTER) || this.stored.fields[id] === name) continue;
      // Half-way through a swap, two seats have one name. It stays with its owner.
      const isTaken = [...this.names].some(
        ([other, own]) => other !== id && spelling(own) === spelling(name),
      );
      if (!isTaken || !(id in this.stored.fields)) this.stored.change({ [id]: name });
    }
    return ids;
  }
}
