<!-- Reads each move out as it is shown, and sounds it. -->
<script lang="ts">
  import { tick } from "svelte";
  import type { Frame } from "../api/schema";
  import { soundEvents } from "../settings/sounds";
  import { t } from "../text/wording";
  import type { GameEvent } from "../table/contract";
  import { narrator, worthTelling } from "../table/narration";
  import type { TableClient } from "../table/client.svelte";

  let { client }: { client: TableClient } = $props();

  const KEPT = 12;
  let lines = $state.raw<{ text: string }[]>([]);

  let announced: Frame | undefined;

  function announce(frame: Frame) {
    const { playback, table, names, me } = client;
    if (frame === announced || (frame === playback.shown && client.suspense)) return;
    announced = frame;
    const events = frame.events as GameEvent[];
    const told = events.filter(worthTelling).map(narrator(table.game, names, me));
    const latest = frame.move_count === playback.latest;
    if (latest && table.my_turn && table.to_move === table.seat && frame.mover !== table.seat) {
      told.push(t("page-your-turn"));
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
