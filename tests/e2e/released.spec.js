// The links, stored data and files that docs/links.md promises. Each value was taken from a past release, and must not change.
import { readFileSync } from "node:fs";
import { expect, test } from "../support/app.js";
import { checkbox, expectPanels, expectQueens, growthCsv, largeSolution, measuredUpTo, menu, racers, savedText, stored } from "../support/controls.js";
import { drawing } from "../support/drawing.js";

const FIRST_SOLUTION = [0, 104, 207, 305, 402, 506, 601, 703];

/** A link, what `<main>` then carries, and the codes of the queens. */
const BOARDS = [
  ["", { n: 8, step: 0, steps: 4112, total: 92 }, []],
  ["#/", { n: 8, step: 0, steps: 4112, total: 92 }, []],
  ["#/n/12", { n: 12, step: 0, steps: 1712376, total: 14200 }, []],
  ["#/n/12?step=1000", { step: 1000, solutions: 3, tries: 5971 }, [0, 102, 204, 309, 411, 508, 610, 703]],
  ["#/n/8?step=218", { step: 218, solutions: 1, tries: 876 }, FIRST_SOLUTION],
  ["#/n/8?try=876", { step: 218, solutions: 1, tries: 876 }, FIRST_SOLUTION],
  ["#/n/8?solution=1", { step: 218, solutions: 1, tries: 876 }, FIRST_SOLUTION],
  ["#/n/8?solution=92", { step: 3894, solutions: 92 }, [7, 103, 200, 302, 405, 501, 606, 704]],
  ["#/n/8?solution=2&step=5&try=14", { step: 4, tries: 14 }, [0, 102, 204, 301]],
  ["#/n/8?solution=2&step=5", { step: 5, tries: 15 }, [0, 102, 204, 301, 403]],
  ["#/n/8?colour=red&step=218", { step: 218 }, FIRST_SOLUTION],
  ["#/n/8?queens=b4,d5&solution=2", { step: 72, steps: 104, total: 2 }, [4, 106, 200, 303, 401, 507, 605, 702]],
  ["#/n/8?blocked=a8,c3&solution=1", { step: 40, steps: 3464, total: 84 }, [1, 103, 205, 307, 402, 500, 606, 704]],
  ["#/n/8?algo=arrays&step=60", { tries: 238, steps: 4112 }, [0, 102, 207, 301]],
  ["#/n/8?algo=scan&step=60", { tries: 238, steps: 4112 }, [0, 102, 207, 301]],
  ["#/n/8?algo=bitmask&step=60", { tries: 238, steps: 4112 }, [0, 102, 207, 301]],
  ["#/n/8?algo=forward&step=60", { tries: 31, steps: 3448 }, [0, 102]],
  ["#/n/8?algo=mrv&step=60", { tries: 32, steps: 2720 }, [0, 103, 201, 506]],
  ["#/n/8?algo=min-conflicts&solution=1", { step: 28, total: 1 }, [3, 101, 207, 304, 406, 500, 602, 705]],
  ["#/n/8?algo=min-conflicts&seed=7&solution=1", { step: 28, total: 1 }, [3, 101, 207, 304, 406, 500, 602, 705]],
  ["#/n/8?algo=min-conflicts&seed=12&solution=1", { step: 24, total: 1 }, [4, 102, 200, 306, 401, 507, 605, 703]],
  ["#/solve/8", { n: 8, verdict: "solvable", completions: 92 }, []],
  ["#/solve/8?queens=b4,d5", { verdict: "solvable", completions: 2 }, [303, 401]],
  ["#/solve/8?queens=b4,d5&blocked=a6", { verdict: "solvable", completions: 1 }, [303, 401]],
  ["#/solve/4?queens=b4,d3,a2,c1", { verdict: "solved" }, [1, 103, 200, 302]],
  ["#/solve/4?queens=a1", { verdict: "impossible", completions: 0 }, [300]],
  ["#/solve/28?queens=aa28,ab1,z3", { n: 28, verdict: "conflict" }, [26, 2525, 2727]],
  ["#/solutions/12", { n: 12, total: 14200, unique: 1787 }, []],
];

const RACES = {
  "#/compare/12": [
    { algo: "scan", step: 0, queens: [] },
    { algo: "arrays", step: 0, queens: [] },
    { algo: "mrv", step: 0, queens: [] },
  ],
  "#/compare/8?algo=scan,arrays,bitmask,mrv&work=500": [
    { algo: "scan", step: 23, queens: [0, 102, 204, 307, 401, 503, 605] },
    { algo: "arrays", step: 72, queens: [0, 102, 207, 305, 403, 501] },
    { algo: "bitmask", step: 197, queens: [0, 104, 206] },
    { algo: "mrv", step: 122, queens: [0, 104, 206, 301] },
  ],
  "#/compare/6?algo=arrays,forward&goal=all&work=1000": [
    { algo: "arrays", step: 204, queens: [4, 100] },
    { algo: "forward", step: 260, queens: [] },
  ],
  "#/compare/8?algo=min-conflicts,mrv&seed=12&queens=b4&blocked=a8&work=300": [
    { algo: "min-conflicts", step: 16, queens: [107, 204, 306, 401, 505, 605, 700] },
    { algo: "mrv", step: 69, queens: [3, 105, 200, 304, 401, 507, 602, 706] },
  ],
};

test.describe("a released link", () => {
  test("opens its board", async ({ app }) => {
    for (const [link, facts, queens] of BOARDS) {
      await test.step(link, async () => {
        await app.reopen(link);
        await app.shows(facts);
        await expectQueens(app, queens);
        await expect(app.alert).toHaveCount(0);
      });
    }
  });

  test("opens its race", async ({ app }) => {
    for (const [link, boards] of Object.entries(RACES)) {
      await app.reopen(link);
      await expect.poll(() => racers(app), link).toEqual(boards);
      await expect(app.alert).toHaveCount(0);
    }
  });

  test("with algo= tells apart the strategies that share a tree", async ({ app }) => {
    for (const algo of ["arrays", "scan", "bitmask"]) {
      await app.reopen(`#/n/8?algo=${algo}`);
      await expect(menu(app, "Strategy")).toHaveValue(algo);
    }
  });

  test("with detail=tries or try= stops at every try", async ({ app }) => {
    for (const place of ["step=1&detail=tries", "try=1"]) {
      await app.reopen(`#/n/8?${place}`);
      await app.shows({ step: 1, tries: 1 });
      await app.press("Next step");
      await app.shows({ step: 1, tries: 2 });
    }
  });

  for (const [code, play] of [["en", "Play"], ["ko", "재생"], ["zh", "播放"]]) {
    test(`with lang=${code} overrides the setting, and leaves it as it was`, async ({ app }) => {
      const settings = `version=1\nlanguage=${code === "ko" ? "zh" : "ko"}`;
      await storeBeforeOpening(app, "localStorage", "nqueens.settings", settings);
      await app.open(`#/n/8?step=218&lang=${code}`);
      await expect(app.button(play)).toBeVisible();
      await expectQueens(app, FIRST_SOLUTION);
      expect(await stored(app, "nqueens.settings")).toBe(settings);
    });
  }

  test("with workers=1 counts on one worker", async ({ app, page }) => {
    await app.open("#/solutions/15?workers=1");
    await app.shows({ total: 2279184 });
    expect(page.workers()).toHaveLength(1);
  });

  test("with embed=1 shows the board and the transport alone", async ({ app, page }) => {
    await app.open("#/n/8?step=218&embed=1");
    await expectQueens(app, FIRST_SOLUTION);
    await expect(app.button("Play")).toBeVisible();
    await expect(page.getByRole("navigation")).toBeHidden();
    await expect(app.button("Memory")).toBeHidden();
  });

  test("with a bad value gets a message over a working page", async ({ app }) => {
    await app.open("#/n/8?algo=quantum&step=218");
    await expect(app.alert).toContainText("quantum");
    await expectQueens(app, FIRST_SOLUTION);
  });

  test("takes effect without a reload when it is edited", async ({ app, page }) => {
    await app.open("#/n/4");
    await page.evaluate(() => {
      window.isSamePage = true;
      location.hash = "#/n/8?step=218";
    });
    await expectQueens(app, FIRST_SOLUTION);
    expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  });
});

/** Stores a text from another address of the site, where the app does not run. */
async function storeBeforeOpening(app, area, key, text) {
  const blank = `${app.url}blank.html`;
  const body = '<link rel="icon" href="data:,">';
  await app.page.route(blank, (route) => route.fulfill({ contentType: "text/html", body }));
  await app.page.goto(blank);
  await app.page.evaluate(([area, key, text]) => window[area].setItem(key, text), [area, key, text]);
}

/** Reloads the page, which finds this text in `sessionStorage`, as it does when it takes over from an older release. */
async function storeOverReload(app, key, text) {
  await app.page.addInitScript(([key, text]) => sessionStorage.setItem(key, text), [key, text]);
  await app.page.reload();
}

const SETTINGS = `version=1
attacks=off
linger=off
panel-memory=off
panel-code=on
panel-tree=off
panel-figures=on
panel-prune=on
labels=chess
theme=dark
language=ko
listing=rs
from-the-future=kept`;

test.describe("released storage:", () => {
  test("every setting applies", async ({ app, page }) => {
    await storeBeforeOpening(app, "localStorage", "nqueens.settings", SETTINGS);
    await app.open("#/n/8?step=1");
    await expect(app.button("재생")).toBeVisible();
    await app.open("#/n/8?step=1&lang=en");
    await expect(app.cell(101)).toHaveAccessibleName("b7: empty");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await expectPanels(app, ["Code", "Figures"]);
    await expect(page.getByRole("group", { name: "Listing" })).toContainText("fn solve");
    await app.press("Settings");
    await expect(checkbox(app, "Linger at each solution")).not.toBeChecked();
  });

  test("a new choice keeps every other setting, an unknown one too", async ({ app }) => {
    await storeBeforeOpening(app, "localStorage", "nqueens.settings", SETTINGS);
    await app.open("#/n/8?lang=en");
    await app.press("Settings");
    await menu(app, "Theme").selectOption("Light");
    const lines = async () => (await stored(app, "nqueens.settings")).split("\n");
    const expected = SETTINGS.replace("theme=dark", "theme=light").split("\n");
    await expect.poll(async () => new Set(await lines())).toEqual(new Set(expected));
    expect((await lines())[0]).toBe("version=1");
  });

  test("an empty setting means the default", async ({ app }) => {
    await storeBeforeOpening(app, "localStorage", "nqueens.settings", "version=1\nattacks=\nlabels=\nlanguage=");
    await app.open("#/n/8?step=1");
    await expect(app.cell(101)).toHaveAccessibleName("row 1, column 1: attacked");
    await expect(app.alert).toHaveCount(0);
  });

  test("a paused count resumes to the exact total", async ({ app }) => {
    const count = "version=1 n=17 pieces=5000 solutions=673136 paused=1 check=792868218";
    await storeBeforeOpening(app, "localStorage", "nqueens.count.17", count);
    await app.open("#/solutions/17");
    await expect(app.main).toContainText("673,136 so far");
    await app.press("Resume");
    await app.shows({ total: 95815104, unique: 11977939 }, 100_000);
  });

  test("each view opens where it was left", async ({ app }) => {
    const views = "version=1\n#/n/8?step=218\n#/compare/8?algo=scan,mrv&work=500\n#/solve/8?queens=b4,d5";
    await storeBeforeOpening(app, "sessionStorage", "nqueens.views", views);
    await app.open("#/solutions/8");
    await app.tab("Watch");
    await expectQueens(app, FIRST_SOLUTION);
    await app.tab("Compare");
    await expect.poll(() => racers(app)).toMatchObject([{ algo: "scan", step: 23 }, { algo: "mrv", step: 122 }]);
    await app.tab("Solve");
    await expectQueens(app, [303, 401]);
  });

  test("Solve has its pasted text, its check and its undo history", async ({ app }) => {
    const history = "\x03\t#/solve/8\x13#/solve/8?queens=b4\x16#/solve/8?queens=b4,d5\x01\x1c#/solve/4?queens=b4,d3,a2,c1\0";
    const text = "\x1e\xeb\x8b\xb5:\n[1, 3, 0, 2]\n[1, 3, 2, 0]\0\x01\b\0";
    await app.open("#/solve/4?queens=b4,d3,a2,c1");
    await storeOverReload(app, "nqueens.solve", `version=1\n${history}${text}`);
    await expect(app.field("Paste a board")).toHaveValue("답:\n[1, 3, 0, 2]\n[1, 3, 2, 0]");
    await app.shows({ boards: 2, answer: "wrong" });
    for (const queens of [[303, 401], [401], []]) {
      await app.press("Undo");
      await expectQueens(app, queens);
    }
  });

  test("a draft opens in Debug", async ({ app }) => {
    await storeBeforeOpening(app, "localStorage", "nqueens.draft", "version=1\nruntime=python\nn = int(input())\nprint(n)  # 퀸");
    await app.open("#/debug/4");
    await expect(app.field("Your program").locator(".cm-line")).toHaveText(["n = int(input())", "print(n)  # 퀸"]);
  });

  test("a reload opens the link that the page was left at, although the address was behind", async ({ app }) => {
    await app.open("#/n/8?step=218");
    await app.shows({ step: 218 });
    await storeOverReload(app, "nqueens.reload", "version=1\n#/n/8?step=219");
    await app.shows({ step: 219 });
  });
});

test.describe("a released export:", () => {
  test("Solve writes a board as four texts", async ({ app }) => {
    await app.open("#/solve/5?queens=b4,d5");
    await app.export("text");
    await expect(app.field("LeetCode rows")).toHaveValue('["...Q.",".Q...",".....",".....","....."]');
    await expect(app.field("Column list")).toHaveValue("[3, 1, -1, -1, -1]");
    await expect(app.field("Squares")).toHaveValue("b4 d5");
    await expect(app.field("FEN")).toHaveValue("3Q1/1Q3/5/5/5 w - - 0 1");
  });

  for (const [button, type, start] of [["Save SVG", "image/svg+xml", "<svg"], ["Save PNG", "image/png", "\x89PNG"]]) {
    test(`${button} draws the queens, the forbidden squares and the chequering`, async ({ app, page }) => {
      await app.open("#/solve/4?queens=b4,d3&blocked=a1,b1");
      await app.export("board");
      const file = await app.save(button);
      expect(file.toString("latin1", 0, 4)).toBe(start);
      const rows = [
        ".Q.:",
        ":.:Q",
        ".:.:",
        "##:.",
      ];
      expect(await drawing(page, file, type, 4)).toEqual(rows);
    });
  }

  test("Solutions saves JSON with a board to a line", async ({ app }) => {
    await app.open("#/solutions/4");
    await app.unfold();
    await expect(app.field("To number")).toHaveValue("2");
    const json = '[\n[".Q..","...Q","Q...","..Q."],\n["..Q.","Q...","...Q",".Q.."]\n]\n';
    expect(await savedText(app, "Download")).toBe(json);
  });

  test("Solutions saves a range as CSV", async ({ app }) => {
    await app.open("#/solutions/6");
    await app.unfold();
    await expect(app.field("To number")).toHaveValue("4");
    await app.type("From number", "2");
    await app.type("To number", "3");
    await menu(app, "Format").selectOption("CSV of columns");
    expect(await savedText(app, "Download")).toBe("row0,row1,row2,row3,row4,row5\n2,5,1,4,0,3\n3,0,4,1,5,2\n");
  });

  for (const [goal, largest, choices] of [
    ["first", 36, ["scan,arrays,bitmask", "forward,mrv,min-conflicts"]],
    ["all", 14, ["scan,arrays,bitmask", "forward,mrv"]],
  ]) {
    test(`Growth saves the measurements of the chosen strategies for goal=${goal} as CSV`, async ({ app }) => {
      const [header, ...released] = readFileSync(`tests/support/released-growth-${goal}.csv`, "utf8").trim().split("\n");
      for (const algo of choices) {
        await app.reopen(`#/compare/8?pane=growth&table=1&goal=${goal}&algo=${algo}`);
        await measuredUpTo(app, largest);
        const [savedHeader, ...saved] = (await growthCsv(app)).trim().split("\n");
        const isChosen = (line) => algo.split(",").includes(line.split(",")[1]);
        // Through all solutions the budget has risen, so there a run that the release cut off may now be measured.
        const withLargerBudget = (line) => line.replace(/,\d+$/, ",1000000000").replaceAll(/,(?=,)/g, ",\\d*");
        const pattern = (line) => expect.stringMatching(`^${goal === "all" ? withLargerBudget(line) : line}$`);
        expect([savedHeader, saved]).toEqual([header, expect.arrayContaining(released.filter(isChosen).map(pattern))]);
        expect(saved).toHaveLength(released.filter(isChosen).length);
      }
    });
  }

  test("a large solution is saved as a column to a line", async ({ app }) => {
    await app.open("#/compare/8?pane=million&rows=8");
    expect(await largeSolution(app, "8")).toMatch(/^([0-7]\n){8}$/);
  });
});
