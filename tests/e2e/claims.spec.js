// A property test: on seeded random problems, in every convention, everything that Watch says must agree with a naive model.
import { expect, test } from "../support/app.js";
import { Checker, Model, SETTINGS, readScreen } from "../support/claims.js";

const PROBLEMS = 8;
const MOVES = 45;
/** Each strategy, and how many different claims its screens must make at least. */
const STRATEGIES = {
  permutations: 8, scan: 8, arrays: 8, bitmask: 8, forward: 6, ac3: 8, mrv: 6, lcv: 7,
  "min-conflicts": 7, "hill-climbing": 7, annealing: 5, genetic: 1,
};

function randomProblem(algo, seed) {
  let state = seed * 7919 + 1;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  const n = (algo === "permutations" ? 4 : 5) + below(3);
  const problem = { algo, n, fixed: [], blocked: [] };
  for (let i = 0; i < seed % 3; i++) {
    const model = new Model(problem);
    const safe = model.emptyRows(problem.fixed).flatMap((row) => model.safe(problem.fixed, row));
    problem.fixed.push(safe[below(safe.length)]);
  }
  for (let i = below(4); i > 0; i--) problem.blocked.push([below(n), below(n)]);
  problem.blocked = problem.blocked.filter((square) => !problem.fixed.some((queen) => `${queen}` === `${square}`));
  return problem;
}

/** Runs in the page. Returns the screen after each of the first moves and at the end, each paired with the screen before it. */
async function screens([reader, moves]) {
  const read = new Function(`return (${reader})()`);
  const press = async (name) => {
    document.querySelector(`[aria-label="${name}"]`).click();
    // The page is up to date by the next task.
    await scheduler.postTask(() => {});
    return read();
  };
  const first = [read()];
  while (first.length < moves && first.at(-1).step !== first[0].steps) first.push(await press("Next step"));
  const last = await press("Last step");
  return [...first.map((screen, i) => [screen, first[Math.max(i - 1, 0)]]), [last, await press("Previous step")]];
}

test.use({ bypassCSP: true });

for (const [algo, kinds] of Object.entries(STRATEGIES)) {
  test(`what ${algo} says and shows is true`, async ({ app, page }) => {
    const matched = new Set();
    for (let seed = 0; seed < PROBLEMS; seed++) {
      const problem = randomProblem(algo, seed);
      const checker = new Checker(problem, { byColumns: seed % 2 === 1, first: (seed >> 1) % 2 });
      const names = (squares) => squares.map(checker.turn).map(([row, col]) => "abcdefgh"[col] + (problem.n - row));
      const conventions = `order=${checker.byColumns ? "columns" : "rows"}&labels=${checker.first ? "one-based" : "indices"}`;
      const link = `#/n/${problem.n}?algo=${algo}&seed=${seed}&queens=${names(problem.fixed)}&blocked=${names(problem.blocked)}`;
      await test.step(link, async () => {
        await app.reopen(`${link}&${conventions}&${SETTINGS}&panels=memory,code${seed < 4 ? "&detail=tries" : ""}`);
        await expect(app.main).toHaveAttribute("data-steps");
        await page.locator(".listing").waitFor();
        for (const [screen, previous] of await page.evaluate(screens, [String(readScreen), MOVES])) checker.check(screen, previous);
      });
      for (const claim of checker.matched) matched.add(claim);
    }
    expect(matched.size).toBeGreaterThanOrEqual(kinds);
  });
}
