// Replaces FILE with FILE.zst. Usage: node scripts/pack.js FILE
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { compress, init } from "@bokuweb/zstd-wasm";

const LEVEL = 19;
const file = process.argv[2];
await init();
writeFileSync(`${file}.zst`, compress(readFileSync(file), LEVEL));
rmSync(file);
