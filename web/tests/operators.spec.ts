import { expect } from "@playwright/test";
import { OPERATORS } from "../src/engine/types";
import {
  button,
  cards,
  command,
  dealtByCommand,
  ending,
  open,
  play,
  says,
  tab,
  store,
  tap,
  test,
  values,
} from "./support";

test("four fours are played by taps, with hints and undo, and the grid keeps the win @main", async ({
  page,
}) => {
  await open(page, "play");
  await button(page, "Level 1").click();
  await page.getByRole("radio", { name: "Four fours" }).check();
  await expect(page.getByText("These rules have no levels")).toBeVisible();
  await button(page, "Done").click();
  await expect(page.locator(".targets li")).toHaveCount(100);
  await tab(page, "55").click();
  await tap(page, 0, "recur");
  await expect.poll(() => values(page)).toEqual(["4/9 = .4̇", "4", "4", "4"]);
  await tap(page, "Undo", 0, "factorial", "join", 1);
  await expect(says(page)).toContainText("digit");
  await tap(page, "Undo", "Undo", 0, "join", 1, "Hint");
  await expect(says(page)).toContainText("55 can be made from");
  await tap(page, "divided by", "point", 2, "divided by", "root", 3);
  await expect(ending(page)).toContainText("44 ÷ .4 ÷ √4 = 55");
  await tab(page, "All").click();
  await page.reload();
  await expect(page.locator(".targets .made")).toHaveText(/^55/);
});

test("the year game strikes out what the command cannot make, and Solve shows the rest", async ({ page }) => {
  const { missing } = JSON.parse(command("targets", "2027", "--rules", "year", "--json"));
  await open(page, "targets?rules=year&cards=2027");
  await expect(page.locator(".targets s")).toHaveText(missing.map(String));
  await page.goto("#/solve?cards=2027&rules=year");
  await expect(page.locator(".result h2")).toHaveText(`${100 - missing.length} of 100 targets can be made`);
  await expect(page.locator(".reached dd")).toHaveCount(100);
});

test("under signed rules red cards are negative, either target wins, and there is no level", async ({
  page,
}) => {
  await store(page, { rules: "signed", level: "3" });
  await open(page, "play");
  await expect(page).not.toHaveURL(/level/);
  await open(page, "play?rules=signed&seed=5");
  const dealt = dealtByCommand("--rules signed --seed 5 -n 1")[0]?.cards ?? [];
  expect(await values(page)).toEqual(dealt.map((card) => card.replace("-", "−")));
  await expect(page.locator(".face.red")).toHaveCount(dealt.filter((card) => card.startsWith("-")).length);
  await expect(page.locator(".felt h2 .value")).toHaveText("±24");

  await open(page, "play?rules=signed&cards=♥2+♠3+♣3");
  await tap(page, 0, "power", 1, "times", 2);
  await expect(ending(page)).toContainText("(−2)³ × 3 = −24");
  await page.goto("#/solve?rules=signed&cards=-2+3+3");
  await expect(page.locator(".result h2")).toHaveText(/^\d+ solutions?$/);
  await expect(page.locator(".difficulty")).toHaveCount(0);
  await page.goto("#/check?rules=signed&cards=-2+3+3&answer=(-2)^3*3");
  await expect(page.getByText("Right!")).toBeVisible();
});

test("any set of operators is chosen, and make 10 is dealt", async ({ page }) => {
  await open(page, "play");
  await button(page, "Level 1").click();
  await page.getByRole("radio", { name: "Make 10" }).check();
  await page.getByText("More rules").click();
  await expect(page.locator(".operators input")).toHaveCount(OPERATORS.length);
  await page.getByRole("checkbox", { name: "root" }).check();
  await page.getByRole("checkbox", { name: "minus" }).uncheck();
  await button(page, "Done").click();
  await expect(page).toHaveURL(/rules=make10&ops=add,mul,div,sqrt&seed/);
  await expect(page.locator(".felt h2 .value")).toHaveText("10");
  await expect(button(page, "minus")).toBeDisabled();
  await expect(button(page, "root")).toBeEnabled();
});

test("a last number may still be worked on, by keyboard too", async ({ page }) => {
  await open(page, "play?cards=7+9&ops=add,sqrt,factorial");
  await play(page, "7+9");
  await expect(says(page)).toContainText("Work on it");
  await page.keyboard.type("!");
  await expect(cards(page)).toHaveAccessibleName(/^20922789888000/);
  await page.keyboard.type("!");
  await expect(says(page)).toContainText("18 digits");
  await page.keyboard.type("uus!");
  await expect(ending(page)).toContainText("(√(7 + 9))! = 24");
});

test("Learn joins digits and never results", async ({ page }) => {
  await open(page, "explain?cards=1+2+3&target=123&ops=add,join");
  await page.getByRole("button", { name: /^1 \+ 2 = 3/ }).click();
  await expect(page.locator(".level").nth(1).getByRole("button")).toHaveText(["3 + 3 = 6"]);
  await page.getByRole("button", { name: /^1, 2 → 12/ }).click();
  await expect(page.locator(".level").nth(1).locator(".lit")).toContainText("→ 123");

  await page.goto("#/explain?cards=4+4+4+4&rules=fours&target=73");
  await button(page, "To the end").click({ timeout: 70_000 });
  await expect(button(page, "73 in the solution")).toBeVisible();
});
