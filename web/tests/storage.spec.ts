import { readFileSync } from "node:fs";
import { type Page, expect } from "@playwright/test";
import { button, cards, open, test } from "./support";

const stored = (page: Page, key = "make24") => page.evaluate((name) => localStorage.getItem(name), key);

async function winAfterStoring(page: Page, text: string): Promise<void> {
  await open(page, "solve");
  await page.evaluate((data) => localStorage.setItem("make24", data), text);
  await open(page, "play?cards=4+6");
  await page.keyboard.type("4*6");
  await page.locator(".ending").waitFor();
}

test("progress of version 1 is read, and what is not understood is kept", async ({ page }) => {
  const sample = { ...JSON.parse(readFileSync("tests/stored-v1.json", "utf8")), later: [1] };
  await winAfterStoring(page, JSON.stringify(sample));
  expect(JSON.parse((await stored(page)) ?? "")).toEqual({ ...sample, solved: 42 });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(page, "设置与帮助").click();
  await expect(page.getByText("你已经解出 42 道题")).toBeVisible();
  await button(page, "完成").click();
  await page.goto("#/timed");
  await expect(page).toHaveURL(/rules=school&level=3/);
  await expect(page.getByText("最好成绩：9 题")).toBeVisible();
  await page.goto("#/daily?date=2027-01-04");
  await expect(page.getByText("1:15 · 没用提示 · 连续 2 天")).toBeVisible();
  await page.goto("#/daily?date=2027-01-03");
  await expect(page.getByText("3:20 · 提示 2 次")).toBeVisible();
  expect(await stored(page, "make24.damaged")).toBeNull();
});

test("data of a later version is never overwritten", async ({ page }) => {
  const later = '{"version":2,"solved":{"all":7}}';
  await winAfterStoring(page, later);
  await button(page, "中文").click();
  await button(page, "设置与帮助").click();
  await expect(page.getByText("进度暂时无法保存")).toBeVisible();
  expect(await stored(page)).toBe(later);
});

test("each damaged text is set aside before it is replaced, and the settings say so", async ({ page }) => {
  const copies = Object.entries({
    "make24.damaged": '{"version":1,"sol',
    "make24.damaged.2": "null",
    "make24.damaged.3": '{"version":1,"solved":"41"}',
  });
  for (const [, damaged] of copies) {
    await winAfterStoring(page, damaged);
    expect(await stored(page)).toBe('{"version":1,"solved":1}');
  }
  for (const [key, damaged] of copies) expect(await stored(page, key)).toBe(damaged);
  await button(page, "Settings and help").click();
  await expect(page.getByText("could not be read")).toBeVisible();
});

test("damaged data stays where there is no room for a copy", async ({ page }) => {
  await page.addInitScript(() => {
    const setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
      if (key !== "make24") throw new Error("full");
      setItem.call(this, key, text);
    };
  });
  for (const damaged of ["[", '{"version":1,"solved":"41"}']) {
    await winAfterStoring(page, damaged);
    expect(await stored(page)).toBe(damaged);
  }
});

test("a field that makes no sense takes its default, and is left as it is", async ({ page }) => {
  const odd = { version: 1, lang: 7, level: "9", rules: [], daily: { "2027-01-04": null } };
  await winAfterStoring(page, JSON.stringify(odd));
  await open(page, "daily?date=2027-01-04");
  await open(page, "play");
  await expect(page).toHaveURL(/rules=classic&level=1/);
  expect(JSON.parse((await stored(page)) ?? "")).toEqual({ ...odd, solved: 1 });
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
