import { readFileSync } from "node:fs";
import { type Page, expect } from "@playwright/test";
import { writeXlsx } from "hucre/xlsx";
import { button, command, open, store, tab, test } from "./support";

const preview = (page: Page) => page.frameLocator("iframe");
const hands = (page: Page) => preview(page).locator("tbody td:nth-child(2)");
const field = (page: Page, name: string) => page.getByRole("textbox", { name });
const row = (page: Page, name: string) =>
  page.locator(".grid tr", { has: page.getByText(name, { exact: true }) });
const pagesOf = (pdf: Buffer) => pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length;

async function saved(page: Page, name = "Download"): Promise<{ name: string; text: string }> {
  const downloading = page.waitForEvent("download");
  await button(page, name).click();
  const file = await downloading;
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

const upload = (page: Page, name: string, bytes: Uint8Array) =>
  page.locator("main input[type=file]").setInputFiles({ name, mimeType: "", buffer: Buffer.from(bytes) });

test("own hands, a sheet, a workbook of 40 pupils, and their marks", async ({ page, context }) => {
  const asked: string[] = [];
  context.on("request", (request) => request.serviceWorker() || asked.push(request.url()));
  await open(page, "worksheet?seed=1");
  await field(page, "Your own hands").fill("1. 3 3 6 10\n2. 1 1 1 1\n3. 2 5 6 6 = 17");
  await expect(page.getByRole("alert")).toContainText("no solution for 1 1 1 1");
  await expect(page.getByRole("alert")).toBeInViewport();
  await expect(button(page, "Print")).toBeDisabled();
  await field(page, "Your own hands").fill("1. 3 3 6 10\n2. 3，3，8，8\n3. 2 5 6 6 = 17");
  await expect(hands(page)).toHaveText([/^3, 3, 6, 10/, /^3, 3, 8, 8/, /^2, 5, 6, 6/]);
  const header = (await saved(page, "Table for answers")).text.trim().split(",");

  const kinds = [
    ["（10－6÷3）×3＝24", "8/(3-8/3)", "(5/6+2)x6"],
    ["6÷3=2，10-2=8，8×3=24", "无解", "2+5+6+6"],
    ["3×10-6", "", "(5÷6+2)×6=17"],
    ["(3+3)*(10-6)", 24, "6*(2+5/6"],
  ];
  const names = ["=1+1", "<b>小明</b>", ...Array.from({ length: 38 }, (_, at) => `Pupil ${at + 3}`)];
  const rows = [["Class 3B"], header, ...names.map((name, at) => [name, ...(kinds[at % 4] ?? [])])];
  // Whoever starts with = has typed a formula, of which a workbook also keeps the result.
  const cells = new Map([["5,2", { formula: "8/(3-8/3)", formulaResult: 24 }]]);
  await tab(page, "Mark").click();
  expect(asked.filter((url) => url.includes("workbook"))).toEqual([]);
  await upload(page, "3B.xlsx", await writeXlsx({ sheets: [{ name: "3B", rows, cells }] }));

  await expect(page.getByText("61 of 120 right, from 40 pupils")).toBeVisible();
  await expect(row(page, "=1+1").locator("td")).toHaveText(["3 / 3", /✓/, /✓/, /✓/]);
  await expect(row(page, "<b>小明</b>").locator("td")).toHaveText([
    "1 / 3",
    /✓/,
    "✗ has a solution",
    "✗ wrong result",
  ]);
  await expect(row(page, "Pupil 4").locator("td")).toHaveText(["2 / 3", /✓/, /✓/, "✗ cannot be read"]);
  await expect(page.locator(".missed li").first()).toHaveText(/^3 3 8 8 29 of 40: /);
  await expect(page.getByText("The class found 4 different ideas")).toBeVisible();
  await row(page, "Pupil 3").getByRole("button", { name: "a card left out" }).click();
  await expect(page.getByRole("dialog")).toContainText("Still left: 3");
  await page.keyboard.press("Escape");

  const lines = (await saved(page)).text.trim().split("\n");
  expect(lines).toHaveLength(41);
  expect(lines[1]).toMatch(/^'=1\+1,3,3,✓/);
  await tab(page, "Solve").click();
  await tab(page, "Print").click();
  await expect(page.locator(".grid tbody tr")).toHaveCount(40);
  expect(await page.evaluate(() => JSON.stringify(localStorage) + location.href)).not.toContain("Pupil");
});

test("the table of a class set is marked under the sheet's rules, in either language", async ({ page }) => {
  for (const [lang, table, mark] of [
    ["en", "Table for answers", "Mark"],
    ["zh", "作答登记表", "批改"],
  ] as const) {
    await store(page, { lang });
    await open(page, "worksheet?seed=1&rules=school&copies=2&hands=1+2+8+5%0A4+6+1+1");
    const answer = (line: string) =>
      line.replace(
        /,,(.*),$/,
        (_, hand) => `,P${line[0]},${hand},${hand[0] === "1" ? "(1-5)*(2-8)" : "4*6*1*1"}`,
      );
    const filled = (await saved(page, table)).text.split("\n").map(answer).join("\n");
    await tab(page, mark).click();
    await upload(page, "set.csv", Buffer.from(filled));
    await expect(row(page, "P2").locator("td")).toHaveText(["1 / 2", /✗/, /✓/]);
  }
});

test("each kind of file gives the same marks, and a damaged one a reason", async ({ page }) => {
  await open(page, "mark");
  const inGbk = "d0d5c3fb2c342036203120310d0ad0a1c3f72c34a1c136a1c131a1c1310d0a";
  const text = "姓名\t4 6 1 1\r\n小明\t4×6×1×1\r\n";
  for (const bytes of [
    Buffer.from(inGbk, "hex"),
    Buffer.from(`\ufeff${text}`, "utf16le"),
    Buffer.from(text),
  ]) {
    await upload(page, "a.csv", bytes);
    await expect(row(page, "小明")).toContainText("1 / 1");
    await upload(page, "b.xlsx", Buffer.from("PK\x03\x04 cut short"));
    await expect(page.getByRole("alert")).toContainText("damaged");
    await expect(page.locator(".grid")).toBeHidden();
  }
  for (const kind of ["xlsx", "xls", "ods"]) {
    const path = `../tests/input/books/class.${kind}`;
    const rows = command("check", "--json", "-i", path.slice(3)).trim().split("\n");
    await field(page, "Answers").fill("");
    await expect(page.locator(".grid")).toBeHidden();
    await upload(page, `class.${kind}`, readFileSync(path));
    await expect(page.locator(".tally")).toHaveCount(rows.length);
    // The page's reader gets no formulas from the old format.
    const right = rows.filter((line) => JSON.parse(line).correct).length - Number(kind === "xls");
    await expect(page.locator(".tally.right")).toHaveCount(right);
  }
});

test("many answers to one hand are pasted @main", async ({ page }) => {
  await open(page, "mark?cards=3+3+6+10");
  await field(page, "Answers").fill("Amy\t(10-6/3)*3\nBen\t3*10-6");
  await expect(page.getByText("1 of 2 right, from 2 pupils")).toBeVisible();
});

test("a worksheet is the command's own, with the options as they stand at the click", async ({ page }) => {
  const title = "<img src=x onerror=alert(1)> 三年级";
  await open(page, "worksheet?seed=7&model=1");
  await page.getByRole("radio", { name: /Beginner/ }).check();
  await field(page, "Title").fill(title);
  await page.getByLabel("Level").first().selectOption("1..3");
  await page.getByText("More options").click();
  await field(page, "Questions").fill("６");
  await field(page, "Different sheets").fill("2");
  const flags = "--lang en --layout beginner --seed 7 --level 1..3 -n 6 --copies 2 --title".split(" ");
  expect(await saved(page)).toEqual({
    name: "make24-beginner-7.html",
    text: command("worksheet", ...flags, title),
  });
  await expect(preview(page).locator("h1").nth(1)).toHaveText(title);

  // This is also what the browser's own menu prints.
  expect(pagesOf(await page.pdf({ preferCSSPageSize: true }))).toBe(4);
  await page.evaluate(() => (window.print = () => (document.body.dataset.printed = location.hash)));
  await field(page, "Different sheets").fill("3");
  await page.keyboard.press("Control+p");
  await expect(page.locator("body")).toHaveAttribute("data-printed", /copies=3/);
  expect(pagesOf(await page.pdf({ preferCSSPageSize: true }))).toBe(6);
});

test("a sheet is found again by its tab and by its footer, and a new pupil's changes no other", async ({
  page,
}) => {
  await open(
    page,
    "worksheet?seed=7&layout=drill&rules=school&level=1..3&n=5&copies=3&unsolvable=0.2&title=3B",
  );
  await expect(hands(page)).toHaveCount(15);
  const dealt = await hands(page).allInnerTexts();
  const [, code = ""] = /Seed (\S+)/.exec(await preview(page).locator("footer").first().innerText()) ?? [];
  await tab(page, "Solve").click();
  await tab(page, "Print").click();
  await expect(field(page, "Title")).toHaveValue("3B");
  await expect(hands(page)).toHaveText(dealt);

  await open(page, "worksheet?seed=2&layout=cards&fractions=2");
  await page.getByText("More options").click();
  await field(page, "Seed").fill(code.toUpperCase());
  await expect(hands(page)).toHaveText(dealt);
  await field(page, "new pupils").fill("1");
  await expect(hands(page)).toHaveCount(20);
  expect((await hands(page).allInnerTexts()).slice(0, 15)).toEqual(dealt);

  await field(page, "Seed").fill("");
  await page.keyboard.press("Tab");
  await expect(field(page, "Seed")).toHaveValue(/^(?!7$)\d+$/);
});

test("the form offers only what can be made, and says what it leaves out", async ({ page }) => {
  await store(page, { rules: "school" });
  await open(page, "worksheet");
  const [rules, level] = ["Rules", "Level"].map((name) => page.getByRole("combobox", { name }));
  await expect(preview(page).locator("code").first()).toContainText("--rules school");
  await page.getByText("More options").click();
  await expect(page.getByText("These rules allow no fractions.")).toBeVisible();
  await rules?.selectOption("classic");
  await page.getByLabel("need fractions").check();
  await expect(preview(page).locator("code").first()).toContainText("--fractions 2");
  await page.getByLabel("no solution").check();
  await page.getByLabel("each hand's level").check();
  await expect(page.getByText("The sheet has no stars")).toBeInViewport();

  await level?.selectOption("4");
  await page.getByRole("radio", { name: /Starters/ }).check();
  await expect(preview(page).locator("code").first()).toContainText("starters");
  await expect(page.getByRole("combobox", { name: "Level" })).toBeHidden();
  await open(page, "worksheet?seed=1&layout=starters&level=5");
  await expect(page.getByRole("alert")).toHaveText(/^(?!.*(deck|filter)).*another level/);
  await expect(page.getByRole("alert")).toBeInViewport();
});

test.describe(() => {
  test.use({ locale: "zh-CN" });
  test("an error in Chinese has no English", async ({ page }) => {
    for (const options of ["target=1/0", "copies=0", "n=0", "layout=targets&target=5", "hands=1+1+1+1"]) {
      await open(page, `worksheet?seed=1&${options}`);
      await expect(page.getByRole("alert")).toHaveText(/^(?!.*(Target|[a-z]{8})).+$/);
    }
  });
});

test.describe(() => {
  test.use({ viewport: { width: 1280, height: 720 } });
  test("one key leads the projector through the hands and their solutions @main", async ({ page }) => {
    await open(page, "class?seed=1&seconds=60&unsolvable=1&hands=3+3+6+10%0A1+1+1+1");
    await button(page, "Start").click();
    const [hand, solutions] = [page.locator(".stage-hand [role=img]"), page.locator(".stage li")];
    await expect(hand).toHaveAttribute("aria-label", "3 3 6 10");
    await expect(page.getByRole("timer")).toHaveText(/^(1:00|0:\d\d)$/);
    expect((await page.locator(".stage .slot").first().boundingBox())?.height).toBeGreaterThan(300);
    const ideas = command("3 3 6 10", "--all").match(/ = 24/g) ?? [];
    for (let shown = 1; shown <= ideas.length; shown += 1) {
      await page.keyboard.press("PageDown");
      await expect(solutions).toHaveCount(shown);
    }
    await page.keyboard.press("PageDown");
    await expect(hand).toHaveAttribute("aria-label", "1 1 1 1");
    await page.reload();
    await expect(hand).toHaveAttribute("aria-label", "1 1 1 1");
    await page.keyboard.press("Space");
    await expect(solutions).toHaveText(["No solution"]);
    await page.keyboard.press("Space");
    await expect(page.getByText("That was the last hand.")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(button(page, "Start")).toBeVisible();
  });
});
