// The installers, against a server of the test's own.
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { serve } from "../support/server.js";

for (const isDamaged of [false, true]) {
  // eslint-disable-next-line no-empty-pattern
  test(`a prebuilt tool is ${isDamaged ? "refused if it does not match" : "installed if it matches"} its checksum`, async ({}, info) => {
    const root = info.outputPath();
    mkdirSync(`${root}/tool-1.0`, { recursive: true });
    writeFileSync(`${root}/tool-1.0/tool`, "#!/bin/sh\necho tool 1.0\n", { mode: 0o755 });
    execFileSync("tar", ["-czf", "tool.tar.gz", "tool-1.0"], { cwd: root });
    const checksum = createHash("sha256").update(readFileSync(`${root}/tool.tar.gz`)).update(isDamaged ? "x" : "").digest("hex");
    writeFileSync(`${root}/tool.sha256`, `${checksum}  release/tool.tar.gz\n`);

    const host = await serve(root);
    const script = `source scripts/installers; prebuilt ${host.url}tool.tar.gz ${host.url}tool.sha256 tool`;
    const env = { ...process.env, TOOLS: `${root}/tools`, no_proxy: "127.0.0.1" };
    const [error, , said] = await new Promise((done) => execFile("bash", ["-c", script], { env }, (...outcome) => done(outcome)));
    host.close();
    expect([Boolean(error), said.includes("does not match"), existsSync(`${root}/tools/bin/tool`)]).toEqual([isDamaged, isDamaged, !isDamaged]);
  });
}
