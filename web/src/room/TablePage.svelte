<!-- A table's address: connects, and shows the waiting room or the game. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { route } from "../navigation/route.svelte";
  import { whereabouts } from "../navigation/whereabouts.svelte";
  import Button from "../controls/Button.svelte";
  import WaitingRoom from "../friends/WaitingRoom.svelte";
  import { loadGame } from "../games/registry";
  import { t } from "../text/wording";
  import MessageScreen from "../controls/MessageScreen.svelte";
  import Room from "./Room.svelte";
  import { CoachedClient } from "../coach/client.svelte";
  import TurnNotice from "./TurnNotice.svelte";

  let { id }: { id: string } = $props();

  const client = new CoachedClient(untrack(() => id));
  onDestroy(() => client.leave());

  const name = $derived(client.live.state?.game);
  const loading = $derived(name ? loadGame(name) : null);

  $effect(() => {
    if (client.over && location.hash === "#review") {
      client.review.open = true;
      route.dropFragment();
    }
  });

  $effect(() => {
    if (route.invite && client.ready && client.table.seat !== null) route.dropFragment();
  });

  const isPlaying = $derived(client.ready && client.table.seat !== null && client.table.status === "playing");
  const isInTournament = $derived(client.ready && client.table.seat !== null && !!client.table.tournament);
  $effect(() => {
    whereabouts.playing = isPlaying;
    if (isInTournament) untrack(() => whereabouts.mayHaveEntered());
    return () => (whereabouts.playing = false);
  });
</script>

{#if client.live.failure}
  <MessageScreen title={t("page-no-table")} text={client.live.failure}>
    <Button kind="primary" href="/">{t("page-home")}</Button>
  </MessageScreen>
{:else if !client.ready || !loading}
  <MessageScreen
    patient
    title={t(client.live.connection === "lost" ? "page-reconnecting" : "page-loading")}
  />
{:else}
  <TurnNotice {client} />
  {#if client.table.status === "waiting" && (!client.table.move_count || route.invite)}
    <WaitingRoom {client} />
  {:else}
    {#await loading}
      <MessageScreen patient title={t("page-loading")} />
    {:then game}
      <Room {client} {game} />
    {:catch}
      <MessageScreen title={t("page-no-table")} text={t("page-unreachable")}>
        <Button kind="primary" onclick={() => location.reload()}>{t("page-try-again")}</Button>
      </MessageScreen>
    {/await}
  {/if}
{/if}
