<!-- The people's clocks. When mine starts, the page stops playing out moves, so that none of it is on my time. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Icon from "../controls/Icon.svelte";
  import { sound } from "../settings/sounds";
  import type { TableClient } from "../table/client.svelte";
  import { sinceHeard } from "../table/ticking.svelte";
  import { t } from "../text/wording";
  import { faceText, LOW_SECONDS, secondsLeft } from "./face";
  import { clockSentence } from "./setting";

  /** With `tall`, they are one above another. */
  let { client, tall }: { client: TableClient; tall: boolean } = $props();

  const { table, playback, live } = $derived(client);
  const clocks = $derived(table.clocks!);
  const people = $derived(table.seats.flatMap(({ kind }, seat) => (kind === "bot" ? [] : [seat])));
  const mine = $derived(clocks.running !== null && table.seats[clocks.running].mine);
  const since = sinceHeard(
    () => live,
    100,
    () => clocks.running !== null,
  );
  const left = $derived(table.seats.map((_, seat) => secondsLeft(clocks, seat, since.seconds)));
  // A server that is down charges nobody, but one that only I cannot reach does, so the page cannot tell.
  const unsure = $derived(live.connection === "lost");
  const started = $derived(mine && since.seconds >= clocks.starts_in);
  const hurried = $derived(mine && !unsure && left[clocks.running!] < LOW_SECONDS);

  $effect(() => {
    if (started) untrack(() => playback.catchUp());
  });

  $effect(() => {
    if (hurried) untrack(() => sound("hurry"));
  });
</script>

<ul
  class={{ tall, unsure, many: people.length > 2 }}
  aria-label={t("page-clocks")}
  title={clockSentence(table.time_control!)}
>
  {#each people as seat (seat)}
    {const out = $derived(table.seats[seat].out_of_time)}
    <li
      class={{ running: seat === clocks.running, low: left[seat] < LOW_SECONDS, out }}
      style:--colour="var(--player-{seat})"
    >
      <span class="name" title={client.names[seat]}>{client.names[seat]}</span>
      {#if out}<Icon name="flag" />{/if}
      <b
        role="timer"
        aria-label={t("page-clock-of", { name: client.names[seat], time: faceText(left[seat]) })}
      >
        {faceText(left[seat])}
      </b>
    </li>
  {/each}
</ul>
<span class="visually-hidden" role="status">
  {#if hurried}{t("page-clock-low", { count: LOW_SECONDS })}{/if}
</span>

<style>
  ul {
    display: flex;
    gap: var(--space-1);
    justify-content: center;
    margin: 0;
    padding: 3px var(--space-1) 0;
    list-style: none;
  }
  li {
    display: flex;
    flex: 0 1 200px;
    gap: var(--space-1);
    align-items: center;
    min-width: 0;
    height: 24px;
    padding-inline: var(--space-3) var(--space-2);
    border-radius: var(--radius-1);
    background: linear-gradient(90deg, var(--colour) 5px, transparent 0) var(--sunken);
    color: var(--muted);
    transition: background-color var(--quick);
  }
  .name {
    flex: 1;
    min-width: 0;
    overflow: hidden;
    font-size: var(--text-s);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  b {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .running {
    background-color: var(--gold);
    color: var(--ink);
  }
  .running.low {
    background-color: var(--red);
    color: var(--cream);
  }
  .out {
    color: var(--bad);
  }
  .unsure .running {
    background-color: var(--sunken);
    color: var(--muted);
  }
  .tall {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  .tall li {
    height: 44px;
    padding-inline: var(--space-4) var(--space-3);
    font-size: var(--text-xl);
  }
  .tall.many li {
    height: 32px;
    font-size: var(--text-l);
  }
  .tall .name {
    font-size: var(--text-m);
    font-weight: 600;
  }
  /* The stripe alone tells whose it is. */
  @media (max-width: 600px) {
    .many li {
      justify-content: center;
      padding-inline: var(--space-2) 2px;
      font-size: var(--text-s);
    }
    .many .name,
    .many :global(svg) {
      display: none;
    }
  }
</style>
