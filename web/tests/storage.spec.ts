import { readFileSync } from "node:fs";
import { type Page, expect } from "@playwright/test";
import { button, cards, open, progress, test } from "./support";

const SAMPLE = readFileSync("tests/stored-v1.json", "utf8");
const A_WIN = { times: { "classic/any": expect.objectContaining({ wins: 1 }) } };

const stored = (page: Page, key = "make24") => page.evaluate((name) => localStorage.getItem(name), key);

async function winAfterStoring(page: Page, text: string): Promise<void> {
  await open(page, "solve");
  await page.evaluate((data) => {
    localStorage.removeItem("make24.screen.play");
    localStorage.setItem("make24", data);
  }, text);
  await open(page, "play?cards=4+6");
  await page.keyboard.type("4*6");
  await page.locator(".ending").waitFor();
}

async function downloaded(page: Page, name: string): Promise<string> {
  const downloading = page.waitForEvent("download");
  await button(page, name).click();
  return readFileSync(await (await downloading).path(), "utf8");
}

test("progress of version 1 is read, and what is not understood is kept", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 4, 12));
  const sample = { ...JSON.parse(SAMPLE), later: [1] };
  await winAfterStoring(page, JSON.stringify(sample));
  expect(JSON.parse((await stored(page)) ?? "")).toEqual({ ...sample, ...A_WIN, solved: 42 });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(page, "设置与帮助").click();
  await expect(page.getByText("你已经解出 42 道题")).toBeVisible();
  await button(page, "完成").click();
  await page.goto("#/timed");
  await expect(page).toHaveURL(/rules=school&level=3/);
  await expect(page.getByText("最好成绩：9 题")).toBeVisible();
  await page.goto("#/daily?date=2027-01-04");
  await expect(page.locator(".figures dd")).toHaveText(["1:15", "0", "2"]);
  await page.goto("#/daily?date=2027-01-03");
  await expect(page.locator(".figures dd")).toHaveText(["3:20", "2", "1"]);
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
    expect(await progress(page)).toEqual({ version: 1, solved: 1, ...A_WIN });
  }
  for (const [key, damaged] of copies) expect(await stored(page, key)).toBe(damaged);
  await button(page, "Settings and help").click();
  await expect(page.getByText("could not be read")).toBeVisible();
  expect(await downloaded(page, "Download damaged copy 2")).toBe("null");
});

test("what is whole outlives a damaged version or a lost end", async ({ page }) => {
  const whole = JSON.parse(SAMPLE);
  const text = JSON.stringify(whole);
  const lastDay = text.indexOf('"2027-01-04"');
  for (const [damaged, daily] of [
    [text.replace('"version":1', '"version":"one"'), whole.daily],
    [text.replace('"version":1,', ""), whole.daily],
    [text.slice(0, -3), whole.daily],
    [text.slice(0, lastDay + 20), { "2027-01-03": whole.daily["2027-01-03"] }],
  ]) {
    await winAfterStoring(page, damaged);
    expect(await progress(page)).toMatchObject({ ...whole, daily, solved: 42 });
  }
});

test("progress is exported, and an import adds to what is there", async ({ page }) => {
  await winAfterStoring(page, '{"version":1,"solved":50,"daily":{"2026-12-01":{"seconds":9,"hints":0}}}');
  await button(page, "Settings and help").click();
  const exported = await downloaded(page, "Export progress");
  await winAfterStoring(page, SAMPLE.replace('"zh"', '"en"'));
  await button(page, "Settings and help").click();
  for (const [text, said] of [
    ["name,score", "holds no progress"],
    ['{"version":2,"solved":99}', "newer version"],
    [`\ufeff${exported.replaceAll("\n", "\r\n")}`, "was added to yours"],
    [exported.slice(0, -9), "is damaged"],
  ] as const) {
    await page
      .getByLabel("Import")
      .setInputFiles({ name: "a.json", mimeType: "", buffer: Buffer.from(text) });
    await expect(page.getByRole("dialog").getByRole("status")).toContainText(said);
  }
  const { solved, best, daily } = await progress(page);
  expect([solved, best, Object.keys(daily as object).length]).toEqual([51, { "school/3": 9 }, 3]);
});

test("a screen whose kept state is damaged starts afresh", async ({ page }) => {
  for (const damaged of [
    "[[",
    '[["#/play?cards=4+6",{"moves":7}]]',
    '[["#/play?cards=4+6",{"moves":[[0,"pow",9]]}]]',
  ]) {
    await open(page, "more");
    await page.evaluate((text) => localStorage.setItem("make24.screen.play", text), damaged);
    await open(page, "play?cards=4+6");
    await expect(cards(page)).toHaveCount(2);
  }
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
  expect(JSON.parse((await stored(page)) ?? "")).toEqual({ ...odd, ...A_WIN, solved: 1 });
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
