// A long local search is recorded in a worker, so its view comes late.
import { expect, test } from "../support/app.js";

const LONG_RUN = "#/n/80?algo=hill-climbing";
const WORKER_MODULE = "**/nqueens-worker_bg.wasm";

function attackingPairs(codes) {
  const squares = codes.map((code) => [Math.floor(code / 100), code % 100]);
  const attack = ([r, c], [s, d]) => c === d || Math.abs(r - s) === Math.abs(c - d);
  return squares.flatMap((a, i) => squares.slice(0, i).filter((b) => attack(a, b))).length;
}

test("the page says that it is recording, and then shows the link's step", async ({ app, context, page }) => {
  const held = [];
  await context.route(WORKER_MODULE, (route) => held.push(route));
  await app.open(`${LONG_RUN}&step=5`);
  await expect(page.getByText("Recording the run")).toBeVisible();
  await app.tab("Solve");
  await page.goBack();
  await expect(page.getByText("Recording the run")).toBeVisible();
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await app.shows({ step: 5 });
  expect(await app.queens()).toHaveLength(80);
  expect(await app.fact("conflicts")).toBe(attackingPairs(await app.queens()));
});

for (const hash of [LONG_RUN, "#/n/8?algo=annealing"]) {
  test(`Next seed keeps the focus from one run to the next at ${hash}`, async ({ app, page }) => {
    await app.open(`${hash}&seed=1`);
    await app.button("Next seed").focus();
    for (const seed of ["2", "3"]) {
      await page.keyboard.press("Enter");
      await expect(app.field("Seed")).toHaveValue(seed);
      await expect(app.button("Next seed")).toBeFocused();
    }
  });
}

for (const hash of [LONG_RUN, "#/compare/80?algo=hill-climbing,mrv"]) {
  test(`${hash} can be retried if no worker starts`, async ({ app, context, page }) => {
    app.forgive(/Failed to load resource/);
    await context.route(WORKER_MODULE, (route) => route.abort());
    await app.open(hash);
    await expect(app.alert).toContainText("worker");
    await context.unrouteAll();
    await app.press("Retry");
    await expect(page.getByRole("grid").first()).toBeVisible();
  });
}
