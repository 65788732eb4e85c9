import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { open, test, values } from "./support";

test("everything is at most 800 kB gzipped", () => {
  const files = readdirSync("dist", { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const bytes = files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length,
    0,
  );
  console.log(`${files.length} files, ${bytes} bytes gzipped`);
  expect(bytes).toBeLessThanOrEqual(800_000);
});

test("the page reloads offline, engine and all", async ({ page, context }) => {
  await open(page, "play?seed=5");
  const dealt = await values(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await page.reload();
  expect(await values(page)).toEqual(dealt);
  await open(page, "solve?cards=1+5+5+5");
  await expect(page.locator(".idea")).toContainText("= 24");
});

for (const [locale, colorScheme] of [
  ["en-GB", "light"],
  ["zh-CN", "dark"],
] as const) {
  test.describe(`${locale}, ${colorScheme}`, () => {
    test.use({ locale, colorScheme });
    test("axe finds nothing serious, and no screen scrolls sideways", async ({ page }) => {
      test.slow();
      async function audit(ready: string): Promise<void> {
        await page.locator(ready).first().waitFor();
        // The preview runs no script, axe's included.
        const { violations } = await new AxeBuilder({ page })
          .setLegacyMode()
          .options({ iframes: false })
          .analyze();
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      }
      await open(page, "play?cards=2+4+6+Q");
      await page.keyboard.type("2+4+h");
      await audit(".says .hint");
      await page.keyboard.type("c+q");
      await audit(".others");
      await page.goto("#/timed");
      await page.locator(".setup > button").click();
      await audit("dialog");
      for (const [address, ready] of [
        ["solve?cards=2+4+6+Q&use=all", ".difficulty"],
        ["check?cards=4+4+6+8&answer=4%2B8%3D12,+6-4%3D3", "mark"],
        ["explain", ".branches"],
        ["explain?method=merge", ".path"],
        ["explain?method=subset", ".subsets .lit"],
        ["worksheet", "iframe"],
      ] as const) {
        await page.goto(`#/${address}`);
        await audit(ready);
      }
    });
  });
}
