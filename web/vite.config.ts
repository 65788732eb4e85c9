import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { type Plugin, defineConfig } from "vite";

const SERVICE_WORKER = "offline.js";

/** Tells the service worker which files to keep, and a version that changes when any of them does. */
function offline(): Plugin {
  return {
    name: "offline",
    writeBundle({ dir = "dist" }) {
      const files = readdirSync(dir, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile() && entry.name !== SERVICE_WORKER)
        .map((entry) => relative(dir, join(entry.parentPath, entry.name)).replaceAll("\\", "/"))
        .sort();
      const hash = createHash("sha256");
      for (const file of files) hash.update(readFileSync(join(dir, file)));
      const build = JSON.stringify({ version: hash.digest("hex").slice(0, 12), files });
      const path = join(dir, SERVICE_WORKER);
      writeFileSync(path, `const BUILD = ${build};\n${readFileSync(path, "utf8")}`);
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [offline()],
  build: {
    modulePreload: false,
    rolldownOptions: {
      input: { index: "index.html", offline: "src/offline.ts" },
      output: {
        entryFileNames: ({ name }) => (name === "offline" ? SERVICE_WORKER : "assets/[name]-[hash].js"),
      },
    },
  },
});
