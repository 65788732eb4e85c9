import { expect } from "@playwright/test";
import { button, cards, dealtByCommand, open, says, test, values, winByHints } from "./support";

test("a hand is won by taps, through a true fraction", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await open(page, "play?cards=3+3+8+8");
  const tap = (slot: number) => page.locator(".slot").nth(slot).getByRole("button").click();
  await tap(2);
  await button(page, "divided by").click();
  await tap(0);
  const made = button(page, "8/3 = 8 ÷ 3");
  await expect(made).toHaveAttribute("aria-pressed", "true");
  await expect(made.locator(".fraction span")).toHaveText(["8", "3"]);
  await tap(1);
  await button(page, "minus").click();
  await tap(0);
  await tap(3);
  await button(page, "divided by").click();
  await tap(0);
  await expect(page.locator(".ending")).toContainText("8 ÷ (3 − 8 ÷ 3) = 24");
  await expect(page.locator(".ending")).toContainText("only idea");
});

test("a hand is won by keyboard at full speed, and Enter deals the next", async ({ page }) => {
  await open(page, "play?cards=2+4+6+Q");
  await page.keyboard.type("2+4+c+q");
  await expect(page.locator(".ending .equation")).toHaveText("2 + 4 + 6 + 12 = 24");
  await expect(page.locator(".others li").first()).toBeVisible();
  await expect(page.locator(".others")).not.toContainText(/^\d+ \+ \d+ \+ \d+ \+ \d+$/);
  await page.keyboard.press("Enter");
  await expect(cards(page)).toHaveCount(4);
  await expect(page).toHaveURL(/level=1&model=1&seed=\d+/);
});

test("undo goes back to the deal", async ({ page }) => {
  await open(page, "play?cards=1+2+3+4");
  await page.keyboard.type("1+2+3+4");
  await expect(says(page)).toContainText("That makes 10, not 24");
  for (const left of [2, 3, 4]) {
    await button(page, "Undo").click();
    await expect(cards(page)).toHaveCount(left);
  }
  expect(await values(page)).toEqual(["1", "2", "3", "4"]);
});

test("an illegal move changes nothing and says why", async ({ page }) => {
  await open(page, "play?cards=2+3+8+8&rules=school");
  await page.keyboard.type("2-3");
  await expect(says(page)).toContainText("negative");
  await page.keyboard.type("/3");
  await expect(says(page)).toContainText(/fraction|whole|exact/);
  expect(await values(page)).toEqual(["2", "3", "8", "8"]);
});

test("hints rise, and start from the position", async ({ page }) => {
  await open(page, "play?cards=3+3+8+8");
  await button(page, "Hint").click();
  await expect(says(page)).toContainText("can be made");
  await button(page, "More").click();
  await expect(says(page)).toContainText("8 ÷ (1/3) = 24");
  await button(page, "More").click();
  await expect(page.locator(".pointed")).toHaveCount(2);
  await page.keyboard.type("3+3h");
  await expect(says(page)).toContainText("Undo the last step");
});

for (const [query, flags] of [
  ["seed=18446744073709551615", "--seed 18446744073709551615"],
  ["seed=7&level=4&model=1", "--seed 7 --level 4"],
  ["seed=7&level=2&model=1&rules=school", "--seed 7 --level 2 --rules school"],
  ["seed=3&rules=countdown", "--seed 3 --rules countdown"],
]) {
  test(`the page deals what the command does for ${flags}`, async ({ page }) => {
    await open(page, `play?${query}`);
    for (const [place, dealt] of dealtByCommand(`${flags} -n 4`).entries()) {
      if (place === 2) await page.reload();
      await expect.poll(() => values(page)).toEqual(dealt.cards);
      await expect(page.locator(".felt h2 .value")).toHaveText(dealt.target);
      await button(page, "Skip").click();
    }
  });
}

test("a seed that runs out is followed by another", async ({ page }) => {
  await open(page, "play?seed=1&index=999999");
  await expect(page).not.toHaveURL(/index/);
});

test("the level and the rules are chosen and remembered", async ({ page }) => {
  await open(page, "play");
  await button(page, "Level 1").click();
  await page.getByRole("radio", { name: "3", exact: true }).check();
  await page.getByRole("radio", { name: /Krypto/ }).check();
  await button(page, "Done").click();
  await expect(cards(page)).toHaveCount(5);
  await open(page, "play");
  await expect(page).toHaveURL(/rules=krypto&level=3/);
});

test("every idea is counted once, however it is written", async ({ page }) => {
  await open(page, "ideas?cards=2+2&target=4");
  await page.keyboard.type("a+b");
  await expect(says(page)).toContainText("A new idea");
  await page.keyboard.type("b+a");
  await expect(says(page)).toContainText("already");
  await expect(page.locator(".status")).toHaveText("1 of 2");
  await page.keyboard.type("h");
  await expect(says(page)).toContainText("2 × 2");
  await page.keyboard.type("a*b");
  await expect(page.getByText("You found every idea!")).toBeVisible();
});

test("a hand with only one idea is not dealt for finding them all", async ({ page }) => {
  await open(page, "ideas?seed=3&level=2&model=1");
  expect(await values(page)).not.toEqual(dealtByCommand("--seed 3 --level 2 -n 1")[0]?.cards);
  await expect(page.locator(".status")).toHaveText(/^0 of ([2-9]|\d\d)/);
});

test("a timed run counts wins and keeps the best", async ({ page }) => {
  await page.clock.install();
  await open(page, "timed?seed=1&deck=4x1,6x1&size=2");
  await button(page, "Start").click();
  await cards(page).first().waitFor();
  await page.keyboard.type("4*6");
  await expect(page.getByText("1 solved")).toBeVisible();
  await page.clock.fastForward("03:01");
  await expect(page.locator(".ending")).toContainText("1 hand");
  await button(page, "Play again").click();
  await expect(page.getByText("Your best: 1")).toBeVisible();
});

test("the daily puzzle follows the date, and its share text spoils nothing", async ({
  page,
  context,
  baseURL,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(new Date(2027, 0, 4, 23, 30));
  await open(page, "daily");
  expect(await values(page)).toEqual(dealtByCommand("--seed 20270104 --level 2 -n 1")[0]?.cards);
  await winByHints(page);
  await button(page, "Copy result to share").click();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toBe(`make24 daily, 2027-01-04\n⏱ 0:01 · 12 hints\n${baseURL}#/daily?date=2027-01-04`);
  await page.reload();
  await expect(page.locator(".ending")).toContainText("12 hints");
});

for (const locale of ["en-GB", "zh-CN"]) {
  test.describe(locale, () => {
    test.use({ locale });
    test("play needs no scrolling at 360×640", async ({ page }) => {
      for (const address of [
        "play?cards=3+3+8+8",
        "play?seed=1&rules=countdown",
        "ideas?seed=1&level=1",
        "daily",
      ]) {
        await open(page, address);
        await page.keyboard.type("hhhhh");
        await expect(says(page)).toHaveClass("hint");
        const size = await page.evaluate(() => [
          document.documentElement.scrollWidth,
          document.documentElement.scrollHeight,
        ]);
        expect(size).toEqual([360, 640]);
        for (const control of await page.getByRole("button").all())
          await expect(control).toBeInViewport({ ratio: 0.99 });
      }
    });
  });
}
