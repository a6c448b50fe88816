// Names stay in the nominative and verbs in the present tense, so that both fit every name.

export function count(n: number, one: string, few: string, many: string): string {
  const form = new Intl.PluralRules("pl").select(n);
  return `${n} ${form === "one" ? one : form === "few" ? few : many}`;
}

export const listOf = (
  words: readonly string[],
  type: Intl.ListFormatType = "conjunction",
): string => new Intl.ListFormat("pl", { type }).format(words).replace(" lub ", " albo ");

export const rolls = (n: number): string => count(n, "rzut", "rzuty", "rzutów");
export const pawns = (n: number): string => count(n, "pionek", "pionki", "pionków");
export const toBase = (isHouse: boolean): string => (isHouse ? "do domku" : "do bazy");
export const inBase = (isHouse: boolean): string => (isHouse ? "w domku" : "w bazie");

export const AS_WHOM = {
  red: "biedronką",
  green: "żabką",
  blue: "wielorybem",
  yellow: "kurczakiem",
};
