// Builds the page into the Python package. `npm run dev` passes /api on to a running server.
import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import oldest from "./browsers.json" with { type: "json" };

export default defineConfig({
  // The server may be under any path.
  base: "./",
  plugins: [svelte()],
  build: {
    outDir: "../src/karibu/server/page",
    emptyOutDir: true,
    // Vite lowers syntax for these, and floor/check.js refuses what cannot be lowered.
    target: Object.entries(oldest).map(
      ([browser, version]) => browser.replace("safari_ios", "ios") + version,
    ),
    // The pictures are small, and a card must never turn over blank.
    assetsInlineLimit: (path, content) => path.endsWith(".svg") && content.length < 16_000,
    // A player who installs Karibu need not hear how long each plugin took.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  server: {
    fs: { allow: [".", "../src/karibu/text"] },
    proxy: { "/api": { target: process.env.KARIBU_SERVER ?? "http://127.0.0.1:8642", ws: true } },
  },
});
