// Measures the expert and its reviews against exact solutions, under a spread of two-player rules.
// Takes the command line's path, and passes any further arguments on to it.
import { execFileSync } from "node:child_process";

const [cli, ...more] = process.argv.slice(2);
const RULES = [
  "toddler",
  "board:small,pawns:2",
  "board:small,pawns:2,enterOn:any,barriers:true,walkIn:true,shielded:red",
  "pawns:1",
  "pawns:2",
  "pawns:2,rollAgainOnSix:true,threeTries:true",
  "pawns:2,headStart:true,rollAgainOnSix:true,mustEnter:true",
  "pawns:2,rollAgainOnSix:true,threeSixes:true,rollAgainOnCapture:true",
  "pawns:2,enterOn:any",
  "pawns:2,exactFinish:false",
  "pawns:2,barriers:true",
  "pawns:2,mustCapture:true,safeStart:true,jumpInBase:false",
  "pawns:2,walkIn:true",
  "pawns:2,helped:red",
  "pawns:2,shielded:red",
  "pawns:2,helped:red,shielded:red",
  "pawns:2,captures:false",
  "preschool",
  "pawns:2,enterOn:any,captures:false,exactFinish:false",
  "pawns:2,enterOn:any,captures:false,barriers:true,walkIn:true",
];

const points = (share) => (100 * share).toFixed(2);

console.log("Rules | Given away | Chances, 99% | Largest | Game's luck | Really better");
for (const rules of RULES) {
  const options = ["--rules", rules, "--games", "600", "--reviews", "400", "--json", ...more];
  const { lossPerGame, review } = JSON.parse(execFileSync(cli, ["solve", ...options]));
  const { p99, largest } = review.reviewChanceError;
  const { mean, samples } = review.mistakesReallyBetter;
  const figures = [lossPerGame.expert.mean, p99, largest, review.gameLuckError.mean].map(points);
  console.log([rules, ...figures, `${Math.round(mean * samples)} of ${samples}`].join(" | "));
}
