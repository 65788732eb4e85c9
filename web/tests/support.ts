import { execFileSync } from "node:child_process";
import { type Locator, type Page, test as base, expect } from "@playwright/test";

/** Every test also fails on a script error, or on a request to anywhere but the page's own folder. */
export const test = base.extend({
  page: async ({ page, context, baseURL }, use) => {
    const faults: string[] = [];
    context.on("request", (request) => {
      if (/^(http|ws)/.test(request.url()) && !request.url().startsWith(String(baseURL)))
        faults.push(request.url());
    });
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
export const cards = (page: Page): Locator => page.locator(".card");
export const says = (page: Page): Locator => page.locator(".says p");

export async function open(page: Page, address: string): Promise<void> {
  await page.goto("about:blank");
  await page.goto(`#/${address}`);
  if (/^(play|ideas|daily)/.test(address)) await cards(page).first().waitFor();
}

export async function values(page: Page): Promise<(string | null)[]> {
  await cards(page).first().waitFor();
  return cards(page).evaluateAll((all) => all.map((card) => card.ariaLabel));
}

export const tab = (page: Page, name: string): Locator => page.getByRole("link", { name, exact: true });
export const ending = (page: Page): Locator => page.locator(".ending");

/** Taps cards by their place and operators by their name. */
export async function tap(page: Page, ...taps: (number | string)[]): Promise<void> {
  for (const each of taps) {
    await (
      typeof each === "string"
        ? button(page, each)
        : page.locator(".slots .slot").nth(each).getByRole("button")
    ).click();
  }
}

/** Types once there are cards to type on. */
export async function play(page: Page, keys: string): Promise<void> {
  await cards(page).first().waitFor();
  await page.keyboard.type(keys);
}

export const progress = (page: Page): Promise<Record<string, unknown>> =>
  page.evaluate(() => JSON.parse(localStorage.getItem("make24") ?? "{}"));

/** Wins the hand in play by following the hints, which must be of the kind that point at two cards. */
export async function winByHints(page: Page): Promise<void> {
  await cards(page).first().waitFor();
  for (let left = await cards(page).count(); left > 1; left -= 1) {
    await page.keyboard.press("Escape");
    await page.keyboard.type("hhhh");
    await expect(says(page)).toContainText("The next step");
    const [, first, sign = "", second] =
      /is \(?(\S+?)\)? (.) \(?(\S+?)\)? =/.exec(await says(page).innerText()) ?? [];
    const free = (value?: string) =>
      page.getByRole("button", { name: new RegExp(`^${value}( =|$)`), pressed: false });
    await free(first).first().click();
    await page.keyboard.press("+-*/".charAt("+−×÷".indexOf(sign)));
    await expect(page.locator(".ops [aria-pressed=true]")).toBeVisible();
    await free(second).first().click();
    await expect(cards(page)).not.toHaveCount(left);
  }
}

export function command(...words: string[]): string {
  const cargo = ["run", "--quiet", "--locked", "--bin", "make24", "--", ...words];
  return execFileSync("cargo", cargo, { cwd: new URL("../..", import.meta.url), encoding: "utf8" });
}

export function dealtByCommand(flags: string): { cards: string[]; target: string }[] {
  const rows = command("deal", "--json", ...flags.split(" "))
    .trim()
    .split("\n");
  return rows
    .map((row) => JSON.parse(row))
    .map((row) => ({ cards: row.cards.map(String), target: String(row.target) }));
}

/** Makes each page that is opened from now on find these settings stored. */
export async function store(page: Page, settings: object): Promise<void> {
  const text = JSON.stringify({ version: 1, ...settings });
  await page.addInitScript(
    (stored) => location.host && top === self && localStorage.setItem("make24", stored),
    text,
  );
}
