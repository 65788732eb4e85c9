import { readFileSync } from "node:fs";
import { type Page, expect } from "@playwright/test";
import { button, open, test, values } from "./support";

/** Addresses that people may have shared, and what each opens. Only the page's wording may ever change in it. */
const KEPT: Record<string, string> = JSON.parse(readFileSync("tests/addresses-v1.json", "utf8"));

async function onTheTable(page: Page): Promise<string> {
  return `${(await values(page)).join(" ")} → ${await page.locator(".felt h2 .value").innerText()}`;
}

/** The hand with its heading, which holds the count of solutions or the verdict. */
async function inTheResult(page: Page): Promise<string> {
  const heading = await page.locator(".result h2").innerText();
  return `${await page.locator(".dealt").getAttribute("aria-label")}: ${heading}`;
}

async function onPaper(page: Page): Promise<string> {
  const paper = page.frameLocator("iframe");
  const command = await paper.locator("code").first().innerText();
  return [command, ...(await paper.locator("tbody td:nth-child(2)").allInnerTexts())].join(" | ");
}

const READERS: Record<string, (page: Page) => Promise<string>> = {
  solve: inTheResult,
  check: inTheResult,
  explain: async (page) => (await page.locator(".methods [aria-current]").innerText()).replace(/\s+/g, " "),
  worksheet: onPaper,
};

// What a reader has stored must not change what a shared address shows.
test.use({
  storageState: ({ baseURL }, use) => {
    const localStorage = [{ name: "make24", value: '{"version":1,"rules":"krypto","level":"5"}' }];
    return use({ cookies: [], origins: [{ origin: new URL(String(baseURL)).origin, localStorage }] });
  },
});

for (const [address, expected] of Object.entries(KEPT)) {
  test(`#/${address} opens as it always has`, async ({ page }) => {
    await open(page, address);
    const [screen = ""] = address.split("?");
    if (screen === "timed") await button(page, "Start").click();
    await expect.poll(() => (READERS[screen] ?? onTheTable)(page)).toBe(expected);
  });
}

test("a bad address names its fault", async ({ page }) => {
  for (const [address, cause] of [
    ["solve?cards=3+3+x+8", "'x'"],
    ["explain?cards=1+2&target=1/0", "1/0"],
    ["play?seed=1&level=2&model=99", "model"],
    ["play?seed=1&index=third", "third"],
    ["daily?date=2027-02-30", "2027-02-30"],
    ["worksheet?seed=1&level=4..2", "4..2"],
    ["play?seed=-1", "seed"],
    ["play?seed=1&rules=constructor", "constructor"],
    ["worksheet?seed=1&copies=many", "many"],
    ["worksheet?seed=1&unsolvable=some", "0 to 1"],
  ]) {
    await page.goto(`#/${address}`);
    await expect(page.getByRole("alert")).toContainText(cause ?? "");
  }
});
