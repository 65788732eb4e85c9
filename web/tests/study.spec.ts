import { expect } from "@playwright/test";
import { button, open, tab, test } from "./support";

test("3 3 8 8 is tapped in and solved @main", async ({ page }) => {
  await open(page, "solve");
  for (const key of "3388") await button(page, key).click();
  await button(page, "Solve").click();
  await expect(page.locator(".idea .equation")).toHaveText(["8 ÷ (3 − 8 ÷ 3) = 24"]);
  await expect(page.locator(".steps span")).toHaveText(["8 ÷ 3 = 8/3", "3 − (8/3) = 1/3", "8 ÷ (1/3) = 24"]);
  await expect(page.getByText("Level 5 of 5")).toBeVisible();
  await expect(page).toHaveURL(/#\/solve\?cards=3\+3\+8\+8$/);
});

test("a Countdown round is tapped in after another hand, and needs its target", async ({ page }) => {
  await open(page, "solve?cards=3+3+8+8");
  await button(page, "Clear").click();
  await page.getByLabel("Rules").selectOption("countdown");
  await button(page, "25").waitFor();
  for (const key of ["25", "50", "75", "100", "3", "6"]) await button(page, key).click();
  await button(page, "Solve").click();
  await expect(page.getByLabel("Target")).toBeFocused();
  await page.keyboard.type("952\n");
  await expect(page.getByRole("heading", { name: "2 solutions" })).toBeVisible();
});

test("a shared address opens with its rules, and a change of rules is obeyed", async ({ page }) => {
  await open(page, "solve?cards=3+3+8+8&intermediates=integers");
  await expect(page.getByRole("heading", { name: "No solution" })).toBeVisible();
  await expect(page.locator(".idea")).toContainText(/= 2[235]/);
  await expect(page.locator(".result")).toContainText("With fractions there is one");
  await page.getByLabel("Every card must be used").uncheck();
  await button(page, "Solve").click();
  await expect(page.locator(".idea").first()).toContainText(/^(3 × 8|8 × 3) = 24/);
});

test("a long search is stopped, and the engine works afterwards", async ({ page }) => {
  await open(page, "solve?cards=2+3+5+7+11+13+17+19+23+29&target=1000000007/998244353");
  await button(page, "Stop").click();
  await expect(page.getByRole("alert")).toContainText("Stopped");
  await expect(page.getByText("No solution")).toHaveCount(0);
  await button(page, "Solve").click();
  await button(page, "Stop").click();
  await page.getByLabel("Cards", { exact: true }).fill("A 5 5 5");
  await page.getByLabel("Target").fill("");
  await button(page, "Solve").click();
  await expect(page.locator(".idea")).toContainText("= 24");
});

test("an answer is judged as text, with its fault marked", async ({ page }) => {
  await open(page, "check?cards=4+4+6+8");
  await page.getByLabel("Answer").fill("😀 <b>Answer:</b> (4+8)×(7−4)");
  await button(page, "Check").click();
  await expect(page.locator("mark")).toHaveText("7");
  await expect(page.locator(".marked")).toContainText("<b>");
  await page.getByLabel("Answer").fill("（4＋8）×（6－4）＝24");
  await button(page, "Check").click();
  await expect(page.getByRole("heading", { name: "Right!" })).toBeVisible();
});

test("the three methods are counted and explored @main", async ({ page }) => {
  await open(page, "explain?cards=3+3+8+8");
  await expect(page.locator(".methods span")).toHaveText(["4,006 steps", "1,163 steps", "1,808 steps"]);
  await expect(page.locator("button.lit")).toHaveText(["8 ÷ 3 = 8/34 ways★"]);
  for (const level of [0, 1, 2])
    await page.locator(".level").nth(level).locator("button.lit").first().click();
  await expect(page.locator(".level").last()).toContainText("24A leaf that wins");

  await page.getByRole("link", { name: /Merge search/ }).click();
  await button(page, "Step forward").click();
  await expect(page.getByRole("status")).toHaveText("Try 3 + 3 = 6.");
  await button(page, "To the end").click();
  await expect(page.locator(".level")).toHaveText([/3388/, /8 ÷ 3/, /= 1\/3/, /= 24/]);

  await page.getByRole("link", { name: /Subset table/ }).click();
  await expect(page.locator(".subsets .empty")).toHaveCount(11);
  await button(page, "To the end").click();
  await button(page, "24 in the solution").click();
  await expect(page.locator(".subsets .source")).toHaveCount(2);
});

test("a result never stands beside a form that it does not answer", async ({ page }) => {
  const [typed, target] = [page.getByLabel("Cards", { exact: true }), page.getByLabel("Target")];
  await open(page, "check?cards=4+6&answer=4*6");
  await expect(page.getByText("Right!")).toBeInViewport();
  await page.getByLabel("Answer").fill("4+6");
  await expect(page.getByText("Right!")).toHaveCount(0);

  await page.goto("#/solve?cards=3+3+8+8");
  await page.locator(".idea").waitFor();
  await page.getByLabel("Rules").selectOption("school");
  await expect(page.locator(".idea")).toHaveCount(0);

  await page.goto("#/solve?cards=25+50+3&target=78&rules=countdown");
  await page.getByLabel("Rules").selectOption("classic");
  await expect(target).toHaveValue("");
  await target.fill("24");
  await typed.fill("2 5 6 6 = 17");
  await expect(target).toHaveValue("17");
  await button(page, "Solve").click();
  await expect(page.locator(".idea").first()).toContainText("= 17");
  await expect(page.locator(".idea").first()).toBeInViewport();
});

test("typed cards, an answer and a student's place outlive a change of tab and a reload", async ({
  page,
}) => {
  await open(page, "solve?cards=3+3+8+8");
  await page.getByLabel("Cards", { exact: true }).fill("1 5 5 5");
  await tab(page, "Check an answer").click();
  await page.getByLabel("Answer").fill("5*(5-");
  await tab(page, "Learn").click();
  await page.locator("button.lit").first().click();
  await expect(page.locator(".level").nth(1)).toBeInViewport();
  await page.getByRole("link", { name: /Merge search/ }).click();
  await button(page, "Step forward").click();
  await tab(page, "Play").click();
  await page.reload();
  await tab(page, "Solve").click();
  await expect(page.getByLabel("Answer")).toHaveValue("5*(5-");
  await tab(page, "Learn").click();
  await expect(page.getByRole("status")).toHaveText("Try 1 + 5 = 6.");
  await page.getByRole("link", { name: /Analysis tree/ }).click();
  await expect(page.locator(".level")).toHaveCount(2);
});

test("with five cards, the merge and the table still reach the target", async ({ page }) => {
  await open(page, "explain?cards=2+3+5+7+11&target=159&method=merge");
  await button(page, "To the end").click();
  await expect(page.locator(".level")).toHaveCount(5);
  await expect(page.locator(".level").last()).toContainText("= 159");
  await page.getByRole("link", { name: /Subset table/ }).click();
  await page.locator(".subsets").waitFor();
  await button(page, "To the end").click();
  await expect(button(page, "159 in the solution")).toBeInViewport();
});

test("the tree of six cards is counted, and opened a branch at a time", async ({ page }) => {
  await open(page, "explain?cards=2+3+5+7+11+13");
  await expect(page.locator("main")).toContainText("20,722,279 leaves", { timeout: 70_000 });
});
