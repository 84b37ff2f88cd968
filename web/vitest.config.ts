// The unit tests of the page's logic: every `*.test.ts`, beside what it tests.
import { defineConfig, mergeConfig } from "vitest/config";
import page from "./vite.config.ts";

export default mergeConfig(
  page,
  defineConfig({
    resolve: { conditions: ["browser"] },
    test: { environment: "happy-dom", setupFiles: "src/app/test-setup.ts", pool: "threads" },
  }),
);
