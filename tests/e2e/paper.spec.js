// Pictures and tables as files, the printed handout, and the worksheet.
import { expect, test } from "../support/app.js";
import { savedText } from "../support/controls.js";
import { drawing } from "../support/drawing.js";
import { history, solutions } from "../support/model.js";

const pagesOf = (pdf) => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;

/** Runs in the page. Draws a file, and gives its size and how many of its pixels are not white. */
async function ink(url) {
  const image = new Image();
  image.src = url;
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const reds = context.getImageData(0, 0, image.width, image.height).data.filter((_, i) => i % 4 === 0);
  return { width: image.width, inked: reds.filter((red) => red < 200).length / reds.length };
}

test("the board, both trees and the chart are saved as SVG and PNG, light in either theme", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open("#/n/4?step=2&order=columns");
  await app.press("Share");
  expect(await drawing(page, await app.save("Save PNG"), "image/png", 4)).toEqual(["Q:.:", ":.:.", ".Q.:", ":.:."]);
  expect(await savedText(app, "Save SVG")).toMatch(/4 by 4 board.*4 queens · Three arrays · step 2.*>3<\/text>/s);
  for (const [link, what, caption] of [
    ["#/n/4?step=32", "tree", "4 queens · Three arrays · step 32"],
    ["#/n/8?step=900", "tree", "8 queens · Three arrays · step 900"],
    ["#/compare/8?pane=growth&algo=mrv,hill-climbing&restarts=2", "chart", "To the first solution; Restarts 2"],
  ]) {
    await app.open(link);
    await app.drawn();
    await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 60_000 });
    await app.export(what);
    expect(await savedText(app, "Save SVG")).toContain(caption);
    for (const [format, type] of [["SVG", "image/svg+xml"], ["PNG", "image/png"]]) {
      const { width, inked } = await page.evaluate(ink, `data:${type};base64,${(await app.save(`Save ${format}`)).toString("base64")}`);
      expect(width > 800 && inked > 0.01 && inked < 0.2, `${link} ${format}: ${width} ${inked}`).toBe(true);
    }
  }
});

test("a range of the trace is saved as CSV and Markdown", async ({ app }) => {
  await app.open("#/n/4?step=2");
  await app.export("steps");
  await app.type("To step", "4");
  const [header, ...rows] = (await savedText(app, "Save CSV")).trim().split("\n");
  expect([header, ...rows.map((row) => row.split('"')[0])]).toEqual(["step,event,code,sentence", "2,place,102,", "3,remove,102,", "4,place,103,"]);
  expect(rows[0]).toContain(`"${await app.sentence.textContent()}"`);
  const table = (await savedText(app, "Save Markdown")).trim().split("\n");
  expect([table.length, table[3]]).toEqual([5, expect.stringMatching(/^\| 3 \| 102 \| Backtrack: .* \|$/)]);
});

test("printing gives one page with the board and the panels, and no control", async ({ app, page }) => {
  await app.open("#/n/8?step=40");
  await page.locator(".nearby").waitFor();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("button, input, select, a").filter({ visible: true })).toHaveCount(0);
  for (const part of [".handout-title", "[role=grid]", ".sentence", ".listing", ".nearby"]) await expect(page.locator(part)).toBeVisible();
  for (const format of ["A4", "Letter"]) expect(pagesOf(await page.pdf({ format }))).toBe(1);
});

test("the worksheet is one page and its key another, at A4 and Letter, with nothing cut off", async ({ app, page }) => {
  await page.emulateMedia({ media: "print" });
  // The printable width of A4, which is the narrower.
  await page.setViewportSize({ width: 680, height: 900 });
  for (const link of ["4?", "8?lang=ko&", "12?algo=ac3&queens=b4&", "100?algo=lcv&", "8?algo=genetic&lang=zh&", "1?", "3?algo=hill-climbing&"]) {
    await page.goto(`${app.url}#/n/${link}mode=worksheet`);
    await expect(page.locator(".page")).toHaveCount(2);
    for (const format of ["A4", "Letter"]) expect(pagesOf(await page.pdf({ format })), link).toBe(2);
    const overhang = await page.locator(".page :is(li, svg, p, figure)").evaluateAll((parts) => Math.max(...parts.map((part) => part.getBoundingClientRect().right)));
    expect(overhang, link).toBeLessThanOrEqual(680);
  }
});

const queensOf = (board) => board.getAttribute("aria-label").then((label) => [...label.matchAll(/row (\d+), column (\d+)/g)].map((found) => [+found[1], +found[2]]));

test("the key agrees with a naive model, and the student's page gives nothing away", async ({ app, page }) => {
  for (const n of [4, 5, 6, 8]) {
    await app.open(`#/n/${n}?step=1`);
    await app.export("paper");
    await app.press("Worksheet");
    await expect(page.locator(".page")).toHaveCount(2);
    const boards = [[], ...history(n)];
    for (const [i, step] of [3, 6, 9, 12].entries()) {
      expect(await queensOf(page.locator(".key .paper-board").nth(i))).toEqual(boards[step].map((col, row) => [row, col]));
    }
    const placed = boards.slice(1, 13).filter((board, i) => board.length > boards[i].length);
    await expect(page.locator(".key .diagram .name")).toHaveText(["start", ...placed.map((board) => `${board.length - 1}, ${board.at(-1)}`)]);
    const removal = boards.findIndex((board, step) => step > 0 && board.length < boards[step - 1].length);
    const solved = boards.findIndex((board) => board.length === n);
    const answers = [
      `step ${removal}; row ${boards[removal].length}, column ${boards[removal - 1].at(-1)}`,
      solved <= 70 && solved,
      (boards.length - 1) / 2,
      n <= 6 && solutions(n).length,
    ];
    await expect(page.locator(".key li .answer")).toHaveText(answers.filter(Boolean).map((answer) => answer.toLocaleString("en")));
    await expect(page.locator(".page:not(.key) :is(use, .answer:not(:empty))")).toHaveCount(0);
    await app.press("Back to the search");
    await app.shows({ n, step: 1 });
  }
});

test("the key of a local search has the textbook's figures", async ({ app, page }) => {
  await app.open("#/n/8?mode=worksheet&algo=hill-climbing&order=columns&start=a4,b3,c2,d5,e4,f3,g2,h3");
  await expect(page.locator(".key li .answer")).toHaveText(["17", "8", "11", "14"]);
  await expect(page.locator(".key .score")).toHaveText(["18", "14", "14", "15", "17", "18", "14"]);
});
