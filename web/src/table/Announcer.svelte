<!-- Reads each move out as it is shown, and sounds it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { soundEvents } from "../settings/sounds";
  import { t } from "../text/wording";
  import type { GameEvent } from "./contract";
  import { narrator, worthTelling } from "./narration";
  import type { Sitting } from "./sitting.svelte";

  let { sitting }: { sitting: Sitting } = $props();

  const KEPT = 12;
  let lines = $state.raw<{ text: string }[]>([]);

  $effect(() => {
    const frame = sitting.playback.shown!;
    untrack(() => {
      const { playback, table, names, me } = sitting;
      const events = frame.events as GameEvent[];
      const told = events.filter(worthTelling).map(narrator(table.game, names, me));
      if (playback.caughtUp && table.my_turn && frame.mover !== table.seat) told.push(t("page-your-turn"));
      if (told.length) lines = [...lines, { text: told.join(" ") }].slice(-KEPT);
      if (playback.flowed) soundEvents(events);
    });
  });
</script>

<section class="visually-hidden" aria-live="polite" aria-label={t("page-latest-moves")}>
  {#each lines as line (line)}<p>{line.text}</p>{/each}
</section>
