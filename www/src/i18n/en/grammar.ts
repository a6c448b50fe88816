export const count = (n: number, word: string, many = `${word}s`): string =>
  `${n} ${n === 1 ? word : many}`;

export const listOf = (
  words: readonly string[],
  type: Intl.ListFormatType = "conjunction",
): string => new Intl.ListFormat("en-GB", { type }).format(words);

export const KINDS = { red: "ladybird", green: "frog", blue: "whale", yellow: "chick" };

export const base = (isHouse: boolean): string => (isHouse ? "house" : "base");
