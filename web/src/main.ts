// Starts the page.
import "./theme/tokens.css";
import "./theme/base.css";
import { mount } from "svelte";
import App from "./app/App.svelte";
import { settleLanguage } from "./settings/language";

void settleLanguage().then(() => mount(App, { target: document.body }));
