// Unit tests word their messages in English, and fail on one that cannot be worded.
import { GAMES } from "../games/registry";
import { catalogue, SECTIONS } from "../text/catalogue.svelte";
import { setGames } from "../text/wording";

setGames(GAMES);
await catalogue.load("en");
await catalogue.include(SECTIONS);
console.error = (problem) => {
  throw new Error(problem);
};
