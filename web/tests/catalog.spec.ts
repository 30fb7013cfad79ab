import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { binary, expect, expectVerdict, open, repository, serve, test, widget } from "./harness";

test("search, rule, fixture and playground agree, under a sub-path of a plain file server", async ({ page }, info) => {
  const out = info.outputPath("dist");
  execFileSync(binary, ["build", "--out", out]);
  const types = { css: "text/css", html: "text/html", svg: "image/svg+xml", js: "text/javascript" };
  const host = createServer((request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace("/team/health", "").replace(/\/$/, "/index.html");
    response.setHeader("Content-Type", types[path.split(".").pop()] ?? "application/octet-stream");
    response.end(readFileSync(out + path));
  }).listen(0, "127.0.0.1");
  await once(host, "listening");

  await page.goto(`http://127.0.0.1:${host.address().port}/team/health/catalog/`);
  await page.keyboard.press("/");
  await page.keyboard.type("cert-manager certificate");
  await expect(page).toHaveURL(/\?q=cert-manager\+certificate$/);
  await expect(page.getByTestId("catalog-result").first()).toContainText("Certificate cert-manager.io");
  await page.getByTestId("catalog-result").first().click();
  const row = page.getByRole("row").filter({ hasText: "degraded_configError" });
  const message = await row.locator("td").nth(2).locator(".message").textContent();
  await row.getByRole("link", { name: "Open in playground" }).click();
  await expect(page.locator("body")).toHaveAttribute("data-engine", "ready");
  await expectVerdict(page, "Degraded", message);
  host.close();
});

test("search finds by message, typo, product and wildcard, and filters", async ({ page }) => {
  await page.goto("catalog/?q=Waiting+for+rollout+to+finish&source=built-in&status=Suspended");
  await expect(page.getByTestId("catalog-result")).toHaveText([/^Deployment apps/]);
  await page.goto("catalog/");
  for (const [query, first] of [
    ['Deployment "shop" exceeded its progress deadline', /^Deployment apps/],
    ["Waiting for rollout to finish: 2 out of 3 new replicas have been updated...", /^Deployment apps/],
    ["statefulest", /^StatefulSet/],
    ["cloudnativepg", /cnpg/],
    ["s3.aws.upbound.io/Bucket", /^\* \*\.upbound\.io/],
    ["pod", /^Pod core/],
  ]) {
    await page.getByTestId("catalog-search").fill(query);
    await expect(page.getByTestId("catalog-result").first()).toHaveText(first);
  }
  await page.getByTestId("catalog-search").fill("acme.test/Zeppelin");
  await expect(page.getByText("Argo CD has no check for")).toBeVisible();
  await expect(page.getByTestId("catalog-result")).toHaveCount(0);
});

test("a contributed rule is offered, never applied", async ({ page }) => {
  await open(page, { config: "", manifest: widget() });
  await expectVerdict(page, "No rule");
  await page.getByLabel("Verdict").getByRole("button", { name: "Insert the catalog's rule" }).click();
  await expectVerdict(page, "Healthy");
});

test("serve rebuilds when a rules folder changes", async ({ request }, info) => {
  const rules = info.outputPath("rules");
  cpSync(repository("catalog/rules/example.com/Widget"), `${rules}/example.com/Widget`, { recursive: true });
  const { url, stop } = await serve(["--rules", rules]);
  writeFileSync(`${rules}/example.com/Widget/README.md`, "# Ours\n\nFreshly written.\n");
  const html = await (await request.get(`${url}catalog/example.com/Widget/`)).text();
  stop();
  expect(html).toContain("Freshly written.");
});
