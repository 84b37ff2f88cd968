// The time that has passed since the server last told a table, for a component that shows it passing.
import type { LiveTable } from "./live.svelte";

export function sinceHeard(
  live: () => Pick<LiveTable, "heardAt">,
  everyMs: number,
  needed: () => boolean = () => true,
): { readonly seconds: number } {
  let now = $state(performance.now());
  $effect(() => {
    if (!needed()) return;
    now = performance.now();
    const timer = setInterval(() => (now = performance.now()), everyMs);
    return () => clearInterval(timer);
  });
  return {
    get seconds() {
      return Math.max(0, now - live().heardAt) / 1000;
    },
  };
}
