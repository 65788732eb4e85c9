import { expect } from "@playwright/test";
import {
  button,
  cards,
  dealtByCommand,
  ending,
  open,
  progress,
  says,
  tab,
  tap,
  test,
  values,
} from "./support";

test("a hand is won by taps, through a true fraction @main", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await open(page, "play?cards=3+3+8+8");
  await tap(page, 2, "divided by", 0);
  const made = button(page, "8/3 = 8 ÷ 3");
  await expect(made).toHaveAttribute("aria-pressed", "true");
  await expect(made.locator(".fraction span")).toHaveText(["8", "3"]);
  await tap(page, 1, "minus", 0, 3, "divided by", 0);
  await expect(page.locator(".ending")).toContainText("8 ÷ (3 − 8 ÷ 3) = 24");
  await expect(page.locator(".ending")).toContainText("only idea");
});

test("a hand is won by keyboard at full speed, and Enter deals the next @main", async ({ page }) => {
  await open(page, "play?cards=2+4+6+Q");
  await page.keyboard.type("2+4+6+q");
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

test("the level and the rules are chosen and remembered, and Escape cancels", async ({ page }) => {
  await open(page, "play");
  await button(page, "Level 1").click();
  await page.getByRole("radio", { name: "3", exact: true }).check();
  await page.keyboard.press("Escape");
  await button(page, "Level 1").click();
  await expect(page.getByRole("radio", { name: "1", exact: true })).toBeChecked();
  await page.getByRole("radio", { name: "3", exact: true }).check();
  await page.getByRole("radio", { name: /Krypto/ }).check();
  await button(page, "Done").click();
  await expect(cards(page)).toHaveCount(5);
  await open(page, "play");
  await expect(page).toHaveURL(/rules=krypto&level=3/);
});

test("the card just made stays selected, a refusal disarms, and undo takes back a choice first", async ({
  page,
}) => {
  await open(page, "play?cards=2+3+8+9&rules=school");
  await tap(page, 0, "plus", 1, 1, "minus", 2);
  await expect(says(page)).toContainText("negative");
  await tap(page, 2, "minus", 1);
  await expect.poll(() => values(page)).toEqual(["3 = 8 − (2 + 3)", "9"]);
  await tap(page, "times", "Undo");
  await expect(page.locator(".ops [aria-pressed=true]")).toHaveCount(0);
  await expect(cards(page)).toHaveCount(2);
  await tap(page, "Undo");
  await expect(cards(page)).toHaveCount(3);
});

test("a card is typed by its whole value, and A is the ace", async ({ page }) => {
  await open(page, "play?cards=2+5+25+1+10&target=249");
  await page.keyboard.type("25*10-a");
  await expect.poll(() => values(page)).toEqual(["2", "5", "249 = 25 × 10 − 1"]);
  await open(page, "play?cards=2+5+10+1");
  await page.keyboard.type("25*");
  await expect(says(page)).toHaveText("No free card is 25.");
  await page.keyboard.type("5*1");
  await expect.poll(() => values(page)).toEqual(["2", "10", "5 = 5 × 1"]);
});

test("moves and hints outlive a reload and a change of tab or language, and a win counts once @main", async ({
  page,
}) => {
  await open(page, "play?cards=1+2+3+4");
  await page.keyboard.type("a*2h");
  await expect(says(page)).toContainText("can be made");
  await tab(page, "Solve").click();
  await tab(page, "Play").click();
  await page.goto("./");
  await expect.poll(() => values(page)).toEqual(["2 = 1 × 2", "3", "4"]);
  await button(page, "中文").click();
  await expect(says(page)).toContainText("可以算出");
  await page.keyboard.type("2*3*4");
  await ending(page).waitFor();
  await page.reload();
  await button(page, "EN").click();
  await expect(ending(page)).toContainText("You made it!");
  expect(await progress(page)).toMatchObject({ solved: 1, times: { "classic/any": { wins: 1 } } });
});

test("no solution is an answer where such hands are mixed in", async ({ page }) => {
  await open(page, "play?seed=4");
  await expect(button(page, "No solution")).toHaveCount(0);
  await button(page, "Rules").click();
  await page.getByText("More rules").click();
  await page.getByLabel("Mix in hands with no solution").check();
  await button(page, "Done").click();
  await expect(page).toHaveURL(/unsolvable=0.2/);
  await open(page, "play?seed=4&unsolvable=1");
  await button(page, "No solution").click();
  await expect(ending(page)).toContainText("Right: no solution!");
  await open(page, "play?cards=3+3+8+8");
  await button(page, "No solution").click();
  await expect(says(page)).toContainText("has a solution");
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
        "play?cards=4+4+4+4&rules=fours&target=73",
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
