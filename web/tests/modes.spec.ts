import { expect } from "@playwright/test";
import { TRICKS } from "../src/engine/types";
import {
  button,
  cards,
  dealtByCommand,
  ending,
  open,
  play,
  progress,
  says,
  tab,
  test,
  values,
  winByHints,
} from "./support";

/** A deal in which every hand is 4 and 6. */
const EASY = "seed=1&deck=4x1,6x1&size=2";

test("every idea is counted once, listed, and kept over a reload @main", async ({ page }) => {
  await open(page, "ideas?cards=2+2&target=4");
  await expect(page.locator(".banner")).toContainText("are one idea");
  await page.keyboard.type("w+e");
  await expect(says(page)).toContainText("A new idea");
  await page.reload();
  await play(page, "e+w");
  await expect(says(page)).toContainText("is the same idea as 2 + 2");
  await expect(page.locator(".status")).toHaveText("1 of 2");
  await expect(page.locator(".found li")).toHaveText(["2 + 2"]);
  await page.keyboard.type("w*e");
  await expect(page.getByText("You found every idea!")).toBeVisible();
  expect(await progress(page)).toMatchObject({ solved: 1 });
});

test("hints lead from the table to an idea not yet found", async ({ page }) => {
  await open(page, "ideas?cards=1+3+4+8");
  await page.keyboard.type("8-3+a*4");
  await expect(says(page)).toContainText("A new idea");
  await page.keyboard.type("8-3h");
  await expect(says(page)).toContainText("only ideas that you have");
  await page.keyboard.type("u3+ahhhh");
  await expect(says(page)).toHaveText("The next step is 4 × 4 = 16.");
  await page.keyboard.type("u");
  await expect(cards(page)).toHaveCount(4);
  await winByHints(page);
  await expect(page.locator(".status")).toHaveText("2 of 4");
});

test("a hand with only one idea is not dealt for finding them all", async ({ page }) => {
  await open(page, "ideas?seed=3&level=2&model=1");
  expect(await values(page)).not.toEqual(dealtByCommand("--seed 3 --level 2 -n 1")[0]?.cards);
  await expect(page.locator(".status")).toHaveText(/^0 of ([2-9]|\d\d)/);
});

test("a timed run goes on through a reload and a tap on its tab, and a late tap keeps its score", async ({
  page,
}) => {
  await page.clock.install();
  await open(page, `timed?${EASY}`);
  await button(page, "Start").click();
  await play(page, "4*6");
  await expect(page.getByText("1 solved")).toBeVisible();
  await page.clock.fastForward("01:00");
  await page.reload();
  await tab(page, "Timed").click();
  await tab(page, "Play").click();
  await expect(page.getByRole("timer")).toHaveText(/^1:[0-5]/);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 121_000);
  await expect(ending(page)).toContainText("1 hand");
  await expect(button(page, "Play again")).toBeDisabled();
  await page.clock.resume();
  await button(page, "Play again").click();
  await expect(page.getByText("Your best: 1")).toBeVisible();
  expect(await progress(page)).toMatchObject({ solved: 1 });
});

test("the daily keeps its hints and clock, hides its answer, and follows the date", async ({
  page,
  context,
  baseURL,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.install();
  await page.clock.setFixedTime(new Date(2027, 0, 4, 23, 30));
  await open(page, "daily");
  expect(await values(page)).toEqual(dealtByCommand("--seed 20270104 --level 2 -n 1")[0]?.cards);
  await page.keyboard.type("hh");
  await expect(says(page)).toContainText("last step");
  await page.clock.setFixedTime(new Date(2027, 0, 4, 23, 33));
  await page.reload();
  await cards(page).first().waitFor();
  await page.clock.setFixedTime(new Date(2027, 0, 4, 23, 34));
  await tab(page, "Practice").click();
  await tab(page, "Daily").click();
  await expect(says(page)).toContainText("last step");
  await play(page, "k+5+6*a");
  await expect(page.locator(".figures dd")).toHaveText(["4:00", "2", "1"]);
  await expect(page.locator("main")).not.toContainText("= 24");
  await button(page, "Show the answer").click();
  await expect(ending(page)).toContainText("= 24");

  await button(page, "Play again").click();
  await play(page, "hk+5+6*a");
  await button(page, "Copy result").click();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toBe(`make24 daily, 2027-01-04\n⏱ 4:00 · 2 hints\n${baseURL}#/daily?date=2027-01-04`);
  expect(await progress(page)).toMatchObject({ solved: 1 });

  await page.goto("#/daily?date=2027-01-05");
  await expect(says(page)).toContainText("does not count");
  await winByHints(page);
  await ending(page).waitFor();
  expect(Object.keys((await progress(page)).daily as object)).toEqual(["2027-01-04"]);

  await page.goto("#/daily");
  await expect(page.locator(".status")).toHaveText("2027-01-04");
  await page.clock.setFixedTime(new Date(2027, 0, 5, 7));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect.poll(() => values(page)).toEqual(["5", "6", "6", "6"]);

  await page.goto("#/stats");
  await expect(page.locator(".figures dd")).toHaveText(["2", "1", "1"]);
  await expect(page.locator(".calendar .made")).toHaveAccessibleName("2027-01-04, solved in 4:00");
  await expect(page.getByRole("row", { name: /Easy/ }).getByRole("cell")).toHaveText([
    "2",
    /^2:\d\d$/,
    /^0:\d\d$/,
    "–",
  ]);
});

test("Countdown deals the large tiles asked for, and scores what is declared", async ({ page }) => {
  await page.clock.install();
  await open(page, "countdown");
  await button(page, "3 large").click();
  expect((await values(page)).map((tile) => Number(tile) > 10)).toEqual([
    true,
    true,
    true,
    false,
    false,
    false,
  ]);

  for (const [target, keys, declared, working, points] of [
    [250, "25*10", "", "", 10],
    [255, "25*10", "250", "", 7],
    [262, "25*10", "252", "250+2", 5],
    [971, "25*10", "250", "", 0],
  ] as const) {
    await page.goto(`#/countdown?cards=25+10+1+1+2+2&target=${target}`);
    await button(page, "Start").click();
    await play(page, keys);
    if (declared) {
      await expect(cards(page)).toHaveCount(5);
      await page.clock.fastForward("00:31");
      await expect(page.getByRole("textbox")).toHaveValue("250");
      await page.clock.fastForward("00:03");
      await page.getByRole("textbox").fill(declared);
      await button(page, "Declare").click();
    }
    if (working) await play(page, working);
    await expect(page.locator(".ending h3")).toHaveText(`${points} points`);
  }
  await expect(ending(page)).toContainText("cannot be made");
  await expect(page.locator(".best")).toContainText("= 970");
  await page.reload();
  await ending(page).waitFor();
  expect(await progress(page)).toMatchObject({ countdown: { rounds: 4, points: 22 } });
});

test("in a duel the player who buzzes scores, or runs out of time and gives the point away", async ({
  page,
}) => {
  await page.clock.install();
  await open(page, `duel?${EASY}`);
  await button(page, "Start").click();
  await page.getByRole("button", { name: /Blue: 0/ }).click();
  await expect(page.locator(".turned .card")).toHaveCount(2);
  await play(page, "4*6");
  await expect(ending(page)).toContainText("Blue scores");
  for (let hand = 0; hand < 4; hand += 1) {
    await page.clock.fastForward("00:03");
    await button(page, "Next hand").click();
    await page.getByRole("button", { name: /Gold: 0/ }).click();
    await page.getByRole("timer").waitFor();
    await page.clock.fastForward("00:07");
    await expect(page.locator(".figures dd")).toHaveText(["0", String(hand + 2)]);
  }
  await expect(ending(page)).toContainText("Blue wins!");
});

test("a challenge carries its times and name as text, and ends in a comparison", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  async function run(keys: string[]): Promise<void> {
    await button(page, "Start").click();
    for (const [hand, typed] of keys.entries()) {
      await expect(page.locator(".status")).toHaveText(`${hand + 1} / 5`);
      await play(page, typed);
    }
  }
  const name = "<img src=x> 小明";
  await open(page, `challenge?${EASY}`);
  await run(["n", "4*6", "n", "n", "n"]);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Copy link").click();
  const sent = await page.evaluate(() => navigator.clipboard.readText());
  expect(sent).toMatch(/times=x,\d+,x,x,x&/);

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(sent);
  await expect(ending(page)).toContainText(`${name} solved 1 of 5`);
  await run(["4*6", "n", "4*6", "n", "n"]);
  await expect(ending(page)).toContainText("You win!");
  await expect(page.getByRole("row", { name: /^Solved/ }).getByRole("cell")).toHaveText(["2", "1"]);
  await page.goto(sent.replace(",x&", "&"));
  await expect(page.getByRole("alert")).toContainText("cut short");
});

test("each level of the path deals hands of its trick, and three wins pass one", async ({ page }) => {
  const lastSteps: Record<string, RegExp> = {
    sums: /step: \d+ [+−] /,
    "three-eights": /3 × 8|8 × 3/,
    "four-sixes": /4 × 6|6 × 4/,
    "two-twelves": /2 × 12|12 × 2/,
    adjust: /step: \d+ [+−] /,
    divide: /÷/,
    fraction: /\//,
  };
  for (const trick of TRICKS) {
    await page.goto(`#/path?trick=${trick}&seed=1&model=1`);
    await expect(page.locator(".setup")).toHaveText(`Level ${TRICKS.indexOf(trick) + 1}`);
    await play(page, "hh");
    await expect(says(page)).toContainText(lastSteps[trick] ?? "last step");
  }
  await page.evaluate(() => localStorage.setItem("make24", '{"version":1,"path":{"sums":2}}'));
  await open(page, "path");
  await page.getByRole("link", { name: /Add and subtract/ }).click();
  await winByHints(page);
  await expect(ending(page)).toContainText("Level 1 passed!");
  await button(page, "Next level").click();
  await expect(page.locator(".banner")).toContainText("Make 3 × 8");
});
