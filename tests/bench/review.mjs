// How long a review takes, from the tap on its button to the frame that shows it.
import { playedGame } from "../support/engine.mjs";
import { inTab, quantile, seconds, site } from "./tabs.mjs";

const RUNS = 7;

/** Runs in the page. Gives the milliseconds until the graph begins, and until the verdict. */
async function timeReview(button) {
  const started = performance.now();
  const timeOf = async (selector) => {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(selector));
    // A task after the frame's callbacks runs once the frame has been laid out and painted.
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - started;
  };
  button.click();
  return Promise.all([timeOf(".graph"), timeOf(".verdict")]);
}

async function reviewFromMenu(page) {
  for (const name of ["Menu", "More"]) {
    await page.getByRole("button", { name, exact: true }).press("Enter");
    // A player needs at least this long to find the next button.
    await page.waitForTimeout(400);
  }
  return page.getByRole("button", { name: "Review" }).evaluate(timeReview);
}

export async function measureReview() {
  for (const rolls of [85, 170, 340]) {
    const game = playedGame({ seed: "7" }, rolls);
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const times = await inTab({ game, locale: "en" }, async (page) => {
        await page.goto(site.url);
        return reviewFromMenu(page);
      });
      runs.push(times);
    }
    const [graph, whole] = [0, 1].map((part) =>
      seconds(
        quantile(
          runs.map((times) => times[part]),
          0.5,
        ),
      ),
    );
    const played = game.history().filter(([action]) => action.kind === "rolled").length;
    console.log(
      `First review of ${played} rolls of four players, from the tap: the graph begins at ${graph}, and all is shown at ${whole}`,
    );
  }
}
