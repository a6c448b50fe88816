export const count = (n: number, one: string, many: string): string =>
  `${n} ${n === 1 ? one : many}`;

export const listOf = (
  words: readonly string[],
  type: Intl.ListFormatType = "conjunction",
): string => new Intl.ListFormat("de", { type }).format(words);

export const base = (isHouse: boolean): string => (isHouse ? "Häuschen" : "Ziel");

export const WHO = { red: "der Käfer", green: "der Frosch", blue: "der Wal", yellow: "das Küken" };
