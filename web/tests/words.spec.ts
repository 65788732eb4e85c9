import { expect, test } from "@playwright/test";
import { ESLint } from "eslint";
import { zh } from "../src/text/zh";

test("the linter refuses words outside the catalogues", async () => {
  const linter = new ESLint();
  async function refuses(code: string): Promise<boolean> {
    const results = await linter.lintText(`export const shown = ${code};`, { filePath: "src/Screen.tsx" });
    return results
      .flatMap(({ messages }) => messages)
      .some(({ ruleId }) => ruleId === "no-restricted-syntax");
  }
  const sentences = [
    '"Hint"',
    '"提示"',
    "`You found ${1}`",
    "<p>or</p>",
    "<p>{`${1} left`}</p>",
    '<a title="more" />',
  ];
  for (const code of sentences) expect(await refuses(code), code).toBe(true);
  for (const code of ['<p class="panel stack">★ {1} × 2</p>', '"keep-order"', '"M5 12h14"'])
    expect(await refuses(code), code).toBe(false);
});

/** Every sentence of a catalogue, with 7 for whatever it is given. */
function sentences(part: unknown): string[] {
  if (typeof part === "function") return [part(...Array(part.length).fill("7"))];
  return typeof part === "string" ? [part] : Object.values(part as object).flatMap(sentences);
}

test("no English word is left in the Chinese catalogue", () => {
  expect(sentences({ ...zh, language: [] }).filter((text) => /[a-z]{2}/.test(text))).toEqual([]);
});
