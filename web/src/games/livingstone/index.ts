// Livingstone's part of the page.
export { default as CardList } from "./CardList.svelte";
export { default as CardPortrait } from "./CardPortrait.svelte";
export { default as Die } from "./pieces/Die.svelte";
export { coaching } from "./coaching";
export { default as Table } from "./Table.svelte";
