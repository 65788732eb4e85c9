import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Plugin, defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const digest = (content: string | Buffer): string =>
  `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** Writes src/boot.js into the page, and lets the content security policy run it. */
function boot(): Plugin {
  const script = readFileSync(new URL("src/boot.js", import.meta.url), "utf8");
  return {
    name: "boot",
    transformIndexHtml: (html) =>
      html
        .replace("script-src", `script-src '${digest(script)}'`)
        .replace("<!-- boot -->", () => `<script>${script}</script>`),
  };
}

function offline(): Plugin[] {
  let folder = "";
  const workbox = VitePWA({
    // Browsers that have the page look for updates under this name.
    filename: "offline.js",
    manifest: false,
    injectRegister: false,
    workbox: {
      globPatterns: ["**/*"],
      // Every file is then fetched past the browser's cache, which may hold half of one.
      dontCacheBustURLsMatching: /^$/,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      // A host that is halfway through an upload may give an old file, or part of one. The update then waits.
      manifestTransforms: [
        (files) => ({
          manifest: files.map((file) => ({
            ...file,
            integrity: digest(readFileSync(join(folder, file.url))),
          })),
        }),
      ],
    },
  });
  return [{ name: "folder", configResolved: ({ build }) => void (folder = build.outDir) }, ...workbox];
}

export default defineConfig({
  base: "./",
  plugins: [boot(), offline()],
  build: { modulePreload: false, assetsInlineLimit: 0 },
  worker: { format: "es" },
});
