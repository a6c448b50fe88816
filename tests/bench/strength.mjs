// Prints the levels' win rates, with enough games for intervals of at most ±0.5 points.
import { execFileSync } from "node:child_process";

const [cli] = process.argv.slice(2);
const MATCHES = [
  { rivals: ["random"], expertGames: 22_000 },
  { rivals: ["greedy"], expertGames: 34_000 },
  { rivals: ["random", "random", "random"], expertGames: 40_000 },
  { rivals: ["greedy", "greedy", "greedy"], expertGames: 36_000 },
];

function arena(level, rivals, games, rules = "standard") {
  const options = ["--games", `${games}`, "--rules", rules, "--json"];
  const { rates, intervals } = JSON.parse(
    execFileSync(cli, ["arena", level, ...rivals, ...options]),
  );
  const [low, high] = intervals[0];
  const [rate, margin] = [100 * rates[0], 50 * (high - low)].map((value) => value.toFixed(2));
  console.log(`${level} v ${rivals.join(" ")}, ${rules}: ${rate}% ± ${margin} (${games} games)`);
}

for (const level of ["gentle", "greedy", "strong"]) {
  for (const { rivals } of MATCHES) arena(level, rivals, 200_000);
}
for (const rules of ["popular", "german", "preschool"]) arena("expert", ["greedy"], 4000, rules);
for (const { rivals, expertGames } of MATCHES) arena("expert", rivals, expertGames);
