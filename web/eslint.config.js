import js from "@eslint/js";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import svelte from "eslint-plugin-svelte";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import svelteConfig from "./svelte.config.js";

// The folders of src/, lowest first. A folder imports only from itself and from the rows above it.
const LAYERS = [
  ["browser", "text", "theme"],
  ["api"],
  ["navigation"],
  ["controls"],
  ["settings"],
  ["table"],
  ["clocks"],
  ["games"],
  ["rules"],
  ["lookup", "editor"],
  ["coach", "friends"],
  ["cardboard", "club", "home", "learn", "room"],
  ["analysis"],
  ["app"],
];

const zones = LAYERS.flatMap((layer, height) =>
  layer.map((folder) => ({
    target: `src/${folder}`,
    from: "src",
    except: ["art", folder, ...LAYERS.slice(0, height).flat()],
    message: "Imports point one way: see LAYERS in eslint.config.js.",
  })),
);

export default defineConfig(
  { ignores: ["src/api/schema.ts"] },
  js.configs.recommended,
  typescript.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    files: ["src/**/*.{ts,svelte}"],
    plugins: { "import-x": importX },
    settings: {
      "import-x/extensions": [".ts"],
      "import-x/parsers": { "@typescript-eslint/parser": [".ts"] },
      "import-x/resolver-next": [createNodeResolver({ extensions: [".ts", ".js"] })],
    },
    rules: {
      "import-x/no-restricted-paths": ["error", { basePath: import.meta.dirname, zones }],
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
    },
  },
  {
    files: ["**/*.svelte", "**/*.svelte.ts"],
    languageOptions: { parserOptions: { parser: typescript.parser, svelteConfig } },
  },
);
