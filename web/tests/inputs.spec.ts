import { configMap, expect, expectVerdict, open, test, widget } from "./harness";

test("the page says what it recognised, and whose rules are in force", async ({ page }) => {
  await open(page);
  await page.getByLabel("Examples").selectOption("Helm values");
  await page.getByRole("button", { name: "Helm values, 1 rule" }).click();
  await expect(page.getByRole("dialog")).toContainText("example.com/Cache Configuration, line 5");
  await page.getByLabel("Examples").selectOption("A Plural CustomHealth");
  await expectVerdict(page, "Healthy", "Accepting connections");
  await expect(page.getByLabel("Verdict")).toContainText("your Plural CustomHealth");
});

test("swapped panes are named, and swapped back in one click", async ({ page }) => {
  await open(page, { config: widget(), manifest: configMap('return {status = "Suspended"}') });
  await expectVerdict(page, "Refused", "swapped");
  await page.getByLabel("Verdict").getByRole("button", { name: "Swap the panes" }).click();
  await expectVerdict(page, "Suspended");
});
