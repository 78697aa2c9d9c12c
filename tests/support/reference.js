import { readFileSync } from "node:fs";
import { join } from "node:path";

const folder = process.env.NQUEENS_REFERENCE;
export const hasReference = Boolean(folder);

const lines = (file) => readFileSync(join(folder, file), "utf8").split("\n").filter(Boolean);

export function table(file) {
  const [names, ...rows] = lines(file).map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(names.map((name, i) => [name, row[i]])));
}

export const records = (file) => lines(file).map((line) => JSON.parse(line));
