<!-- Beside a name: whether a bot plays the seat, its player is connected, or the table waits for it. -->
<script lang="ts">
  import Icon from "../controls/Icon.svelte";
  import { t } from "../text/wording";
  import type { TableClient } from "../table/client.svelte";

  let { client, seat }: { client: TableClient; seat: number } = $props();

  const state = $derived(client.table.seats[seat]);
  const thinking = $derived(
    client.table.status !== "waiting" &&
      client.playback.following &&
      client.toMove === seat &&
      (state.bot !== null || (!state.mine && state.connected)),
  );
  const label = $derived.by(() => {
    if (state.resigned) return t(state.out_of_time ? "page-seat-out-of-time" : "page-seat-resigned");
    if (state.bot) return t("page-bot", { level: state.bot });
    return t(state.connected ? "page-seat-connected" : "page-seat-away");
  });
</script>

{#if state.bot || state.resigned || (state.kind === "person" && !state.mine)}
  <span class={["badge", { thinking }]} role="img" aria-label={label} title={label}>
    {#if state.resigned}
      <Icon name="flag" />
    {:else if state.bot}
      <Icon name="bot" />
    {:else}
      <span class={["dot", { connected: state.connected }]}></span>
    {/if}
  </span>
{/if}

<style>
  .badge {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: 16px;
    height: 16px;
    font-size: 12.8px;
    vertical-align: middle;
  }
  .dot {
    width: 10px;
    height: 10px;
    border: 1.5px solid;
    border-radius: 50%;
    opacity: 0.7;
  }
  .connected {
    border-color: var(--forest);
    background: #6cc24a;
    opacity: 1;
  }
  @media (prefers-reduced-motion: no-preference) {
    .thinking {
      animation: think 700ms ease-in-out infinite alternate;
    }
  }
  @keyframes think {
    to {
      opacity: 0.35;
    }
  }
</style>
