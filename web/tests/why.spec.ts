import { editor, expect, expectVerdict, open, test, textOf } from "./harness";

const lit = (page, pane) => editor(page, pane).locator(".lit");

test("a plural kind in a key becomes the right verdict in one click, which can be undone", async ({ page }) => {
  await open(page);
  await page.getByLabel("Examples").selectOption("Mistake: a key that nearly matches");
  await expectVerdict(page, "No rule");
  const before = await textOf(page, "config");
  await expect(page.getByRole("link", { name: "key-near-miss" })).toHaveAttribute(
    "href",
    "docs/findings/#key-near-miss",
  );
  await page.getByRole("button", { name: "Apply the fix" }).click();
  await expectVerdict(page, "Degraded", "DiskFull");
  expect(await textOf(page, "config")).toBe(before.replace("Widgets", "Widget"));
  await page.keyboard.press("ControlOrMeta+z");
  await expectVerdict(page, "No rule");
});

test("Why lights the lines that ran and the fields that decide, and applies a probe", async ({ page }) => {
  await open(page);
  await expect(lit(page, "config")).toHaveText([/local status/, /== "Failed"/, /"Degraded"/]);
  await expect(lit(page, "manifest")).toHaveText([/phase: Failed/, /reason: DiskFull/]);
  await page.getByRole("button", { name: "Apply: no status yet" }).click();
  await expectVerdict(page, "Progressing");
  await expect(page.getByRole("tabpanel")).toContainText("Read, but absent: status");
});

test("Why shows a Go check's row, and a bundled script that can be copied", async ({ page }) => {
  await open(page);
  await page.getByLabel("Examples").selectOption("A Deployment in mid-rollout");
  await expect(page.locator(".decisions .lit")).toContainText("fewer replicas are updated");
  await page.getByLabel("Examples").selectOption("A script bundled with Argo CD");
  await expect(page.locator(".script-view .lit").first()).toBeVisible();
  await expect(page.getByRole("link", { name: "in the catalog" })).toHaveAttribute(
    "href",
    "catalog/cert-manager.io/Certificate/",
  );
  await page.getByRole("button", { name: "Copy as override" }).click();
  await expect(page.getByLabel("Verdict")).toContainText("your rule");
  await expectVerdict(page, "Degraded", "The certificate has expired");
  await expect(page.getByRole("tabpanel")).toContainText("Hides Argo CD");
});
