<!-- Reads each move out as it is shown, and sounds it. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { Frame } from "../api/schema";
  import { soundEvents } from "../settings/sounds";
  import { standing } from "../table/names";
  import type { GameEvent } from "../table/contract";
  import { linesOf, textOf } from "../table/narration";
  import type { TableClient } from "../table/client.svelte";
  import { t } from "../text/wording";

  let { client }: { client: TableClient } = $props();

  const KEPT = 12;
  let lines = $state.raw<{ text: string }[]>([]);

  let announced: Frame | undefined;

  function announce(frame: Frame) {
    const { playback, table } = client;
    if (frame === announced || (frame === playback.shown && client.suspense)) return;
    announced = frame;
    const events = frame.events as GameEvent[];
    const told = linesOf(events, client.teller).map(textOf);
    const latest = frame.move_count === playback.latest;
    if (latest && table.my_turn && table.to_move === table.seat && frame.mover !== table.seat) {
      told.push(standing(table));
    }
    if (told.length) lines = [...lines, { text: told.join(" ") }].slice(-KEPT);
    if (playback.flowed) soundEvents(events);
  }

  $effect(() => {
    const frame = client.playback.shown!;
    void client.suspense;
    // By then the table has had its chance to hold the frame.
    tick().then(() => announce(frame));
  });
</script>

<section class="visually-hidden" aria-live="polite" aria-label={t("page-latest-moves")}>
  {#each lines as line (line)}<p>{line.text}</p>{/each}
</section>
