<!-- The whole page: home, or one table. -->
<script lang="ts">
  import Home from "../home/Home.svelte";
  import { preferences } from "../settings/preferences.svelte";
  import Visit from "../table/Visit.svelte";
  import { route } from "./route.svelte";
  import Toast from "./Toast.svelte";

  route.read();
  $effect(() => {
    document.documentElement.dataset.theme = preferences.theme;
  });
</script>

<svelte:window onpopstate={() => route.read()} />
<svelte:document onclick={(event) => route.intercept(event)} />

{#key route.visit}
  {#if route.table}
    <Visit id={route.table} />
  {:else}
    <Home />
  {/if}
{/key}
<Toast />
