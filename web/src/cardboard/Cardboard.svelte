<!-- The companion for a game on the cardboard: the list of followed games, or one of them. -->
<script lang="ts">
  import { explain, Refusal } from "../api/request";
  import Button from "../controls/Button.svelte";
  import MessageScreen from "../controls/MessageScreen.svelte";
  import { loadGame } from "../games/registry";
  import { t } from "../text/wording";
  import Companion from "./Companion.svelte";
  import { Following, look } from "./following.svelte";
  import { keptRecord } from "./shelf";
  import Start from "./Start.svelte";

  let { path }: { path: string[] } = $props();

  async function open(id: string) {
    const state = await look(keptRecord(id));
    return { module: await loadGame(state.game), following: new Following(id, state) };
  }
</script>

<svelte:head><title>{t("page-follow-title")}</title></svelte:head>

{#snippet failed(text: string)}
  <MessageScreen title={t("page-follow-title")} {text}>
    <Button kind="primary" href="/cardboard">{t("page-follow-all-games")}</Button>
  </MessageScreen>
{/snippet}

{#if !path.length}
  <Start />
{:else if !keptRecord(path[0])}
  {@render failed(t("page-follow-not-here"))}
{:else}
  {#await open(path[0])}
    <MessageScreen patient title={t("page-loading")} />
  {:then opened}
    <Companion {...opened} />
  {:catch error}
    {@render failed(error instanceof Refusal ? explain(error) : t("page-unreachable"))}
  {/await}
{/if}
