import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { parse } from "yaml";
import { binary, expect, expectVerdict, host, open, repository, serve, test, widget } from "./harness";

test("search, rule, fixture and playground agree, under a sub-path of a plain file server", async ({ page }, info) => {
  const out = info.outputPath("dist");
  execFileSync(binary, ["build", "--out", out]);
  const { url, stop } = await host(out);
  await page.goto(`${url}catalog/`);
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
  stop();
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
    ["ImagePullBackOff", /^Pod core/],
  ]) {
    await page.getByTestId("catalog-search").fill(query);
    await expect(page.getByTestId("catalog-result").first()).toHaveText(first);
  }
  await page.getByTestId("catalog-search").fill("ConfigMap");
  await expect(page.getByText("Argo CD has no check for")).toBeVisible();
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

test("the contributed rules are found by product, and offered for their kinds", async ({ page }) => {
  await page.goto("catalog/?source=contributed");
  const products = {
    Vault: "VaultStaticSecret",
    Kyverno: "ClusterPolicy",
    Istio: "VirtualService",
    kro: "ResourceGraphDefinition",
    Azure: "azure.com",
    Keycloak: "KeycloakRealmImport",
    Tekton: "TaskRun",
    Velero: "Schedule",
    Prometheus: "Alertmanager",
    MongoDB: "MongoDBCommunity",
    OLM: "InstallPlan",
    CloudNativePG: "Database",
    Longhorn: "Volume",
    Crunchy: "PostgresCluster",
    "app of apps": "Application",
  };
  for (const [product, kind] of Object.entries(products)) {
    await page.getByTestId("catalog-search").fill(product);
    await expect(page.locator("#count")).toHaveText(/^[1-9] of /);
    await expect(page.getByTestId("catalog-result").filter({ hasText: kind }).first()).toBeVisible();
  }
  await open(page, {
    config: "",
    manifest: "apiVersion: velero.io/v1\nkind: Backup\nstatus: {phase: PartiallyFailed}\n",
  });
  await page.getByLabel("Verdict").getByRole("button", { name: "Insert the catalog's rule" }).click();
  await expectVerdict(page, "Degraded");
});

test("ticked rules open as one configuration, with the wildcards in one key", async ({ page }) => {
  await page.goto("catalog/");
  for (const [query, name] of [
    ["azure", "* (*.azure.com)"],
    ["kro", "* (kro.run)"],
    ["app of apps", "Application (argoproj.io)"],
  ]) {
    await page.getByTestId("catalog-search").fill(query);
    await page.getByLabel(`Tick ${name}`).check();
  }
  await page.getByLabel("Variant for Application").selectOption("strict");
  await page.getByRole("link", { name: "Open 3 rules in the playground" }).click();
  await expect(page.getByRole("button", { name: "ConfigMap, 3 rules" })).toBeVisible();
  await page.getByRole("button", { name: "Export" }).click();
  const { data } = parse(await page.getByRole("textbox", { name: "Merge patch" }).inputValue());
  expect(Object.keys(parse(data["resource.customizations"]))).toEqual(["*.azure.com/*", "kro.run/*"]);
  expect(data["resource.customizations.health.argoproj.io_Application"]).toContain("Synced");
});
