<!-- A table's address: connects, and shows the waiting room or the game. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { route } from "../app/route.svelte";
  import Button from "../controls/Button.svelte";
  import WaitingRoom from "../friends/WaitingRoom.svelte";
  import { loadGame } from "../games/registry";
  import { t } from "../text/wording";
  import Interlude from "./Interlude.svelte";
  import Room from "./Room.svelte";
  import { Sitting } from "./sitting.svelte";
  import TurnNotice from "./TurnNotice.svelte";

  let { id }: { id: string } = $props();

  const sitting = new Sitting(untrack(() => id));
  onDestroy(() => sitting.leave());

  const name = $derived(sitting.live.state?.game);
  const loading = $derived(name ? loadGame(name) : null);

  $effect(() => {
    if (route.invite && sitting.ready && sitting.table.seat !== null) route.dropFragment();
  });
</script>

{#if sitting.live.failure}
  <Interlude title={t("page-no-table")} text={sitting.live.failure}>
    <Button kind="primary" href="/">{t("page-home")}</Button>
  </Interlude>
{:else if !sitting.ready || !loading}
  <Interlude patient title={t(sitting.live.connection === "lost" ? "page-reconnecting" : "page-loading")} />
{:else}
  <TurnNotice {sitting} />
  {#if sitting.table.status === "waiting"}
    <WaitingRoom {sitting} />
  {:else}
    {#await loading}
      <Interlude patient title={t("page-loading")} />
    {:then game}
      <Room {sitting} {game} />
    {:catch}
      <Interlude title={t("page-no-table")} text={t("page-unreachable")}>
        <Button kind="primary" onclick={() => location.reload()}>{t("page-try-again")}</Button>
      </Interlude>
    {/await}
  {/if}
{/if}
