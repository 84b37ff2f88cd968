// Starts the page.
import "@fontsource-variable/source-sans-3";
import "./theme/tokens.css";
import "./theme/base.css";
import { mount } from "svelte";
import App from "./app/App.svelte";
import { guardPresses } from "./browser/presses";
import { GAMES } from "./games/registry";
import { settleLanguage } from "./settings/language";
import { setGames } from "./text/wording";

setGames(GAMES);
guardPresses();
void settleLanguage().then(() => mount(App, { target: document.body }));
