// Updates between two real builds, on a host of the tests' own.

import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { type Page, test as base, expect } from "@playwright/test";
import { build } from "vite";
import { cards, play } from "./support";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

interface Host {
  url: string;
  folder: string;
  /** Whether browsers may keep what it serves, index.html too. */
  caches: boolean;
  isDown: boolean;
  /** The files of which it has only the first half. */
  halved?: RegExp;
}

const test = base.extend<{ host: Host }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find what a fixture needs.
  host: async ({}, use) => {
    const host: Host = { url: "", folder: "dist", caches: false, isDown: false };
    const server = createServer((request, response) => {
      if (host.isDown) return request.socket.destroy();
      const [, name] = /^\/game(?:\/|$)([^?]*)/.exec(request.url ?? "") ?? [];
      const file = join(host.folder, name || "index.html");
      if (name === undefined || !existsSync(file)) return response.writeHead(404).end();
      const content = readFileSync(file);
      response.setHeader("Content-Type", TYPES[extname(file)] ?? "text/plain");
      response.setHeader("Cache-Control", host.caches ? "max-age=3600" : "no-cache");
      response.end(host.halved?.test(file) ? content.subarray(0, content.length / 2) : content);
    });
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    host.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/game`;
    await use(host);
    server.closeAllConnections();
    server.close();
  },
});

test.describe.configure({ mode: "default" });

let newer = "";
test.beforeAll(async () => {
  newer = mkdtempSync(join(tmpdir(), "make24-"));
  // Other names for every file, as after a release that changes them all.
  const names = { entryFileNames: "next/[name]-[hash].js", assetFileNames: "next/[name]-[hash][extname]" };
  await build({
    logLevel: "error",
    build: { outDir: newer, emptyOutDir: true, assetsDir: "next", rolldownOptions: { output: names } },
  });
});
test.afterAll(() => rmSync(newer, { recursive: true, force: true }));

async function visit(page: Page, url: string): Promise<void> {
  await page.goto("about:blank");
  await page.goto(`${url}#/play?cards=1+2+3+4`, { waitUntil: "commit" });
  await cards(page).first().waitFor();
}

async function expectBuild(page: Page, folder: "assets" | "next", left: number): Promise<void> {
  await expect(page.locator("script[src]")).toHaveAttribute("src", new RegExp(`^./${folder}/`));
  await expect(cards(page)).toHaveCount(left);
}

/** Asks the host for an update, and says what became of it. */
const update = (page: Page): Promise<string> =>
  page.evaluate(async () => {
    const { installing, waiting } = (await (
      await navigator.serviceWorker.ready
    ).update()) as unknown as ServiceWorkerRegistration;
    if (!installing) return waiting?.state ?? "none";
    return new Promise<string>((resolve) =>
      installing.addEventListener("statechange", () => resolve(installing.state)),
    );
  });

async function expectWholeOffline(page: Page, host: Host): Promise<void> {
  host.isDown = true;
  await visit(page, `${host.url}/`);
  await page.goto(`${host.url}/#/solve?cards=1+5+5+5`);
  await expect(page.locator(".idea")).toContainText("= 24");
  host.isDown = false;
}

for (const caches of [false, true]) {
  test(`an update is whole or not at all, on a host ${caches ? "with" : "without"} caching`, async ({
    page,
    host,
  }) => {
    host.caches = caches;
    await visit(page, `${host.url}/`);
    await play(page, "a*2");
    await page.waitForFunction(() => navigator.serviceWorker.controller);

    Object.assign(host, { folder: newer, halved: /\.wasm$/ });
    expect(await update(page)).toBe("redundant");
    await expectWholeOffline(page, host);
    await expect(page.locator("script[src]")).toHaveAttribute("src", /assets/);

    host.halved = undefined;
    expect(await update(page)).toBe("installed");
    await visit(page, `${host.url}/`);
    await expectBuild(page, "next", 3);
    await visit(page, `${host.url}/`);
    await expectBuild(page, "next", 3);
    await expectWholeOffline(page, host);
  });
}

test("an address without its last slash opens, and works offline", async ({ page, host }) => {
  await visit(page, host.url);
  await expect(page).toHaveURL(/game\/#/);
  const state = () =>
    page.evaluate(async () => (await navigator.serviceWorker.getRegistration("./"))?.active?.state);
  await expect.poll(state).toBe("activated");
  await expectWholeOffline(page, host);
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });
  test("a kept index.html whose files are gone is fetched again, and a failure is said", async ({
    page,
    host,
  }) => {
    host.caches = true;
    await page.goto(`${host.url}/icon.svg`);
    await page.evaluate(() => fetch("./").then((response) => response.text()));
    host.folder = newer;
    await visit(page, `${host.url}/`);
    await expectBuild(page, "next", 4);

    await page.route("**/*.js", (route) => route.abort());
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
  });
});
