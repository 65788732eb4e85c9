import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { type Page, expect } from "@playwright/test";
import { button, cards, open, test, values } from "./support";

const stored = (page: Page, key = "make24") => page.evaluate((name) => localStorage.getItem(name), key);

async function winAfterStoring(page: Page, text: string): Promise<void> {
  await open(page, "solve");
  await page.evaluate((data) => localStorage.setItem("make24", data), text);
  await open(page, "play?cards=4+6");
  await page.keyboard.type("4*6");
  await page.locator(".ending").waitFor();
}

test("everything is at most 400 kB gzipped", () => {
  const files = readdirSync("dist", { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const bytes = files.reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length,
    0,
  );
  console.log(`${files.length} files, ${bytes} bytes gzipped`);
  expect(bytes).toBeLessThanOrEqual(400_000);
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

test("progress of version 1 is read, and what is not understood is kept", async ({ page }) => {
  const sample = { ...JSON.parse(readFileSync("tests/stored-v1.json", "utf8")), later: [1] };
  await winAfterStoring(page, JSON.stringify(sample));
  expect(JSON.parse((await stored(page)) ?? "")).toEqual({ ...sample, solved: 42 });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.goto("#/timed");
  await expect(page.getByText("最好成绩：9 题")).toBeVisible();
  await page.goto("#/daily?date=2027-01-04");
  await expect(page.getByText("1:15 · 没用提示 · 连续 2 天")).toBeVisible();
});

test("data of a later version is never overwritten", async ({ page }) => {
  const later = '{"version":2,"solved":{"all":7}}';
  await winAfterStoring(page, later);
  await button(page, "中文").click();
  await button(page, "设置与帮助").click();
  await expect(page.getByText("进度暂时无法保存")).toBeVisible();
  expect(await stored(page)).toBe(later);
});

test("damaged data is set aside or passed over", async ({ page }) => {
  for (const damaged of ['{"version":1,"sol', "null"]) {
    await winAfterStoring(page, damaged);
    expect([await stored(page), await stored(page, "make24.damaged")]).toEqual([
      '{"version":1,"solved":1}',
      damaged,
    ]);
  }
  await winAfterStoring(
    page,
    '{"version":1,"lang":7,"level":"9","rules":[],"solved":-1,"daily":{"2027-01-04":null}}',
  );
  await open(page, "daily?date=2027-01-04");
  await open(page, "play");
  await expect(page).toHaveURL(/rules=classic&level=1/);
});

test("the page works with storage turned off", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new Error("denied");
      },
    }),
  );
  await open(page, "play");
  await button(page, "中文").click();
  await expect(button(page, "提示")).toBeVisible();
  await expect(cards(page)).toHaveCount(4);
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
        ["learn", ".branches"],
        ["learn?method=merge", ".path"],
        ["learn?method=subset", ".subsets .lit"],
        ["worksheet", "iframe"],
      ] as const) {
        await page.goto(`#/${address}`);
        await audit(ready);
      }
    });
  });
}
