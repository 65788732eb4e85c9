import { type Project, defineConfig } from "@playwright/test";

const port = process.env.MAKE24_TEST_PORT ?? "2425";
// A sub-path shows that the page can be hosted anywhere.
const base = "/any/where/";
const baseURL = `http://127.0.0.1:${port}${base}`;

const chromium: Project = {
  name: "chromium",
  use: {
    launchOptions: {
      executablePath: process.env.MAKE24_CHROMIUM,
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
      ],
    },
  },
};

// This channel drives a stock Firefox, through WebDriver BiDi. Playwright is held at 1.64, since later versions
// send a command that Firefox ESR 153 lacks.
const firefox: Project = {
  name: "firefox",
  grep: /@main/,
  use: {
    browserName: "firefox",
    channel: "moz-firefox",
    launchOptions: { executablePath: process.env.MAKE24_FIREFOX },
  },
};

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    baseURL,
    viewport: { width: 360, height: 640 },
    locale: "en-GB",
    contextOptions: { reducedMotion: "reduce" },
  },
  projects: process.env.MAKE24_FIREFOX ? [chromium, firefox] : [chromium],
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${port} --strictPort --base ${base}`,
    url: baseURL,
    // Vite then removes its lock file, which could refuse the next server.
    gracefulShutdown: { signal: "SIGTERM", timeout: 5000 },
  },
});
