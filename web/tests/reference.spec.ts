import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { expect, open, repository, test } from "./harness";
import { startWorker } from "./worker";

function expected(want) {
  if (want.configError) return { refused: { input: "config" } };
  if (want.refused) return { refused: { message: expect.stringContaining(want.refused) } };
  if (want.app) return { app: { status: want.app }, ...(want.sync && { sync: want.sync }) };
  if (want.statuses) return { resources: want.statuses.map(() => ({})) };
  if (want.noRule) return { resources: [{ outcome: "no-rule" }] };
  if (want.error === true || want.error?.startsWith("failed to convert")) return { resources: [{ outcome: "error" }] };
  if (want.error) return { resources: [{ outcome: "error", message: want.error }] };
  if (want.status === undefined) return {};
  const outcome = want.status || want.message ? "verdict" : "blank";
  return { resources: [{ outcome, message: want.message, ...(want.status && { status: want.status }) }] };
}

test("the reference cases pass in the shipped wasm, in Chromium", async ({ page }) => {
  await open(page);
  await startWorker(page);
  const folder = repository("wasm/engine/testdata");
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".yaml"))) {
    const { cases } = parse(readFileSync(`${folder}/${file}`, "utf8"), { maxAliasCount: -1 });
    const reports = await page.evaluate(async (all) => {
      const answers = [];
      const now = "2026-03-04T05:06:07Z";
      for (const { config, manifest } of all) answers.push(await window.ask({ op: "evaluate", config, manifest, now }));
      return answers;
    }, cases);
    for (const [index, { name, want = {} }] of cases.entries()) {
      expect(reports[index], `${file}: ${name}`).toMatchObject(expected(want));
    }
  }
});
