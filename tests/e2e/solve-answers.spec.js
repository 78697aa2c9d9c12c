import { expect, test } from "../support/app.js";
import { hasReference, records } from "../support/reference.js";

const FOUR = '[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]';

test("a panel is judged by its Output, and she can choose another part", async ({ app, page }) => {
  await app.open("#/solve/4?queens=b4,d3,a2,c1");
  await app.load(`Input\nn =\n4\nStdout\n${FOUR}\nOutput\n[]\nExpected\n${FOUR}`);
  await app.shows({ answer: "wrong", boards: 0 });
  await expect.poll(app.queens).toEqual([]);
  await expect(app.sentence).toContainText("not yet a right answer");
  await expect(page.locator(".parts .taken b")).toHaveText("Output");
  await app.press("Check this instead: Stdout");
  await app.shows({ answer: "right", boards: 2 });
  await page.reload();
  await expect(page.locator(".parts .taken b")).toHaveText("Stdout");
});

test("a comparison that does not show which side is hers is a question", async ({ app }) => {
  await app.open("#/solve/8");
  await app.load(`E   assert ${FOUR} == ["<b>"]`);
  await expect(app.sentence).toContainText("Which part is your answer?");
  await app.shows({ answer: null });
  await expect(app.main.locator(".parts code").last()).toHaveText('["<b>"]');
  await app.press("This is mine: Right side");
  await app.shows({ answer: "wrong" });
});

test("one wrong case makes the answer wrong, whichever case is shown", async ({ app, page }) => {
  await app.open("#/solve/8");
  await app.load("n = 4\n2\nn = 5\n12");
  await app.shows({ n: 5, answer: "wrong" });
  await app.press("N=4: right");
  await app.shows({ n: 4, answer: "wrong" });
  await expect(page.locator(".report")).toContainText("exactly 2");
  await expect(app.sentence).toContainText("not right for N=5");
});

test("every reference answer gets its verdict", async ({ app }) => {
  test.skip(!hasReference, "needs the reference folder");
  for (const { about, size, text, verdict } of records("answers.jsonl")) {
    await test.step(about, async () => {
      await app.reopen(`#/solve/${size}`);
      await app.load(text);
      await app.shows({ answer: verdict });
      await expect(app.sentence).toContainText(verdict === "right" ? "Solved" : "not");
    });
  }
});
