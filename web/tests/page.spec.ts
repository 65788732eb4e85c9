import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { type Page, expect } from "@playwright/test";
import { open, play, store, test, values } from "./support";

const gzipped = (files: string[]): number =>
  files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);

test.describe(() => {
  test.use({ serviceWorkers: "block" });
  test("the first game needs under 400 kB gzipped, and the whole page under 800 kB", async ({
    page,
    context,
    baseURL,
  }) => {
    const asked = new Set<string>();
    context.on("request", (request) => asked.add(request.url().replace(String(baseURL), "") || "index.html"));
    await open(page, "play");
    await page.keyboard.type("hhhhh");
    await page.locator(".says .hint").waitFor();
    await page.goto("#/play?cards=2+4+6+Q");
    await expect.poll(() => values(page)).toEqual(["2", "4", "6", "12"]);
    await page.keyboard.type("2+4+6+q");
    await page.locator(".others").waitFor();

    const entries = readdirSync("dist", { recursive: true, withFileTypes: true });
    const whole = gzipped(
      entries.filter((entry) => entry.isFile()).map((file) => join(file.parentPath, file.name)),
    );
    const first = gzipped([...asked].map((file) => join("dist", file)));
    console.log(`${first} bytes gzipped for the first game, ${whole} in all`);
    expect([...asked].filter((file) => file.endsWith(".wasm"))).toHaveLength(1);
    expect(first).toBeLessThan(400_000);
    expect(whole).toBeLessThan(800_000);
  });

  test("a part of the engine that will not load is said in the page's language, and tried again", async ({
    page,
    context,
  }) => {
    for (const [part, address, shown] of [
      ["**/engine_bg*.wasm", "play?cards=4+6", ".card"],
      ["**/*study*.wasm", "solve?cards=4+6", ".idea"],
    ] as const) {
      await context.route(part, (route) => route.abort());
      await store(page, { lang: "zh" });
      await page.goto("about:blank");
      await page.goto(`#/${address}`);
      await expect(page.getByRole("alert")).toHaveText(/^[^a-z]*没有加载成功[^a-z]*$/i);
      await context.unroute(part);
      await page.getByRole("button", { name: "重试" }).click();
      await page.locator(shown).first().waitFor();
    }
  });
});

const click = (selector: string) => (page: Page) => page.locator(selector).first().click();
const start = click(".ending .primary");

/** Each screen: its address, what shows that it is ready, and what is done first. No address stays on the last. */
const SCREENS: [string, string, ((page: Page) => Promise<void>)?][] = [
  ["play?cards=2+4+6+Q", ".says .hint", (page) => play(page, "2+4+h")],
  ["", ".others", (page) => play(page, "6+q")],
  ["", "dialog .file", click(".tools [aria-label]")],
  ["targets?rules=year&cards=2027", ".targets a"],
  ["", ".extra", click(".targets a")],
  ["ideas?cards=2+2&target=4", ".banner.found", (page) => play(page, "w+e")],
  ["timed?seed=1&ops=add,pow", "dialog .operators", click(".setup > button")],
  ["daily?date=2027-01-04", ".figures", (page) => play(page, "k+5+6*a")],
  ["more", ".menu"],
  ["path", ".stars"],
  ["path?trick=pair&seed=1", ".card"],
  ["countdown", ".count"],
  ["", ".card", click(".count")],
  ["", "input.figure", click(".actions > :last-child")],
  ["duel?seed=1&rules=signed", ".buzzer", start],
  ["challenge?seed=1&times=5,x,7,8,9&name=Mei", "bdi"],
  [
    "",
    ".times",
    async (page) => {
      await start(page);
      for (let hand = 1; hand <= 5; hand += 1) {
        await expect(page.locator(".status")).toHaveText(`${hand} / 5`);
        await play(page, "n");
      }
    },
  ],
  ["stats", ".times"],
  ["solve?cards=2+4+6+Q&use=all", ".difficulty"],
  ["check?cards=4+4+6+8&answer=4%2B8%3D12,+6-4%3D3", "mark"],
  ["explain?cards=3+3+8+8", ".branches"],
  ["explain?cards=3+3+8+8&method=merge", ".path"],
  ["explain?cards=3+3+8+8&method=subset", ".subsets .lit"],
  ["worksheet", "iframe"],
  ["mark", ".grid", (page) => page.locator("textarea").fill("name,1 2 3 4,1 5 5 5\nAmy,1*2*3*4,5*5-1")],
  ["class?seed=1&seconds=60", ".lesson"],
  ["", ".stage .fan", click(".lesson .primary")],
  ["more", ".menu"],
];

for (const [locale, colorScheme] of [
  ["en-GB", "light"],
  ["zh-CN", "dark"],
] as const) {
  test.describe(`${locale}, ${colorScheme}`, () => {
    test.use({ locale, colorScheme, viewport: { width: 320, height: 640 } });
    test("axe finds nothing serious on any screen, and none scrolls sideways, even with large text", async ({
      page,
    }) => {
      test.slow();
      for (const [address, ready, prepare] of SCREENS) {
        if (address) {
          await page.keyboard.press("Escape");
          await page.goto(`#/${address}`);
        }
        await prepare?.(page);
        await page.locator(ready).first().waitFor();
        // The preview runs no script, axe's included.
        const axe = new AxeBuilder({ page })
          .setLegacyMode()
          .options({ iframes: false, resultTypes: ["violations"] });
        const serious = (await axe.analyze()).violations.filter(({ impact }) =>
          /serious|critical/.test(`${impact}`),
        );
        expect
          .soft(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)))
          .toEqual([]);
        const widths = await page.evaluate(() =>
          ["200%", ""].map((size) => {
            document.documentElement.style.fontSize = size;
            return document.documentElement.scrollWidth;
          }),
        );
        expect.soft(widths, `${address} ${ready}`).toEqual([320, 320]);
      }
      for (const link of await page.locator("header nav a, .tabs a").all()) {
        expect((await link.boundingBox())?.height).toBeGreaterThanOrEqual(44);
      }
    });
  });
}
