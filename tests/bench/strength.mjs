// Prints the levels' win rates. The expert is slow, so it plays fewer games.
import { execFileSync } from "node:child_process";

const [cli] = process.argv.slice(2);
const MATCHES = [
  { rivals: ["greedy"], expertGames: 12_000 },
  { rivals: ["greedy", "greedy", "greedy"], expertGames: 12_000 },
  { rivals: ["random"], expertGames: 2000 },
  { rivals: ["random", "random", "random"], expertGames: 2000 },
];
const BIG_BOARD = [
  "popular",
  "german",
  "preschool",
  "exactFinish:false",
  "barriers:true",
  "rollAgainOnCapture:true",
  "rollAgainOnSix:true,threeSixes:true",
  "helped:red",
  "shielded:red",
];
// Skill counts for little here, so it takes more games to see it.
const SMALL_BOARD = ["board:small,pawns:2", "toddler"];

function arena(level, rivals, games, rules = "standard") {
  const options = ["--games", `${games}`, "--rules", rules, "--json"];
  const { rates, intervals } = JSON.parse(
    execFileSync(cli, ["arena", level, ...rivals, ...options]),
  );
  const [low, high] = intervals[0];
  const [rate, margin] = [100 * rates[0], 50 * (high - low)].map((value) => value.toFixed(2));
  console.log(`${level} v ${rivals.join(" ")}, ${rules}: ${rate}% ± ${margin} (${games} games)`);
}

for (const rules of SMALL_BOARD) arena("expert", ["greedy"], 20_000, rules);
for (const rules of BIG_BOARD) arena("expert", ["greedy"], 800, rules);
arena("expert", ["greedy", "expert", "greedy"], 800, "teams:true");
for (const level of ["gentle", "greedy", "strong"]) {
  for (const { rivals } of MATCHES) arena(level, rivals, 200_000);
}
for (const { rivals, expertGames } of MATCHES) arena("expert", rivals, expertGames);
