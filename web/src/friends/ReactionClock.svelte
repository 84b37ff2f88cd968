<!-- The seconds left before silence counts as a pass, and the button that asks for more. -->
<script lang="ts">
  import Button from "../controls/Button.svelte";
  import type { TableClient } from "../table/client.svelte";
  import { t } from "../text/wording";
  import { sinceHeard } from "../table/ticking.svelte";

  let { client }: { client: TableClient } = $props();

  const table = $derived(client.table);
  // A server that restarts gives the time anew, so while it is out of reach nobody knows what is left.
  const clock = $derived(client.playback.caughtUp && client.live.connection !== "lost" ? table.clock : null);
  const since = sinceHeard(
    () => client.live,
    100,
    () => clock !== null,
  );
  const left = $derived(Math.max(0, (clock?.seconds_left ?? 0) - since.seconds));
</script>

{#if clock}
  <span class="clock">
    <span
      class="dial"
      role="timer"
      aria-label={t("page-seconds-left", { count: Math.ceil(left) })}
      style:--left="{left / clock.seconds}turn"
    >
      {Math.ceil(left)}
    </span>
    {#if table.my_turn && !clock.extended}
      <Button onclick={() => client.change("POST", "/wait", { version: table.version })}>
        {t("page-wait")}
      </Button>
    {/if}
  </span>
{/if}

<style>
  .clock {
    display: inline-flex;
    flex: none;
    gap: var(--space-2);
    align-items: center;
  }
  .dial {
    display: grid;
    place-items: center;
    width: 36px;
    height: 36px;
    border-radius: 50%;
    background:
      radial-gradient(circle, var(--raised) 13px, transparent 13.5px),
      conic-gradient(var(--accent) var(--left), var(--line) 0);
    color: var(--text);
    font-size: var(--text-s);
    font-variant-numeric: tabular-nums;
    font-weight: 700;
  }
</style>
