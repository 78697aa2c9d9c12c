// All style sheets load together, so a class that two views define would give each the other's look.
import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "@playwright/test";

test("no class is defined in two style sheets", () => {
  const definedIn = (file) => [...new Set(readFileSync(`style/${file}`, "utf8").match(/^\.[\w-]+(?= \{)/gm))];
  const classes = readdirSync("style").flatMap(definedIn);
  expect(classes).toContain(".board");
  expect(classes.filter((name, i) => classes.indexOf(name) !== i)).toEqual([]);
});
