<!-- Hides the table while a shared device changes hands. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { controlsChanged } from "../browser/presses";
  import Button from "../controls/Button.svelte";
  import { t } from "../text/wording";
  import { art } from "../theme/art";
  import Bar from "../controls/Bar.svelte";
  import type { TableClient } from "../table/client.svelte";

  let { client, seat }: { client: TableClient; seat: number } = $props();

  const name = $derived(client.names[seat]);
  const game = $derived(client.table.game);
  const handover = $derived(client.handover);

  onMount(controlsChanged);

  function takeBack() {
    // The device may have changed hands already.
    handover.cover();
    void client.undo();
  }
</script>

<div class="cover">
  <Bar><h1>{t(`${game}-title`)}</h1></Bar>
  <!-- The focus rests here and not on the button, so that a key still held from the last move lifts nothing. -->
  <main tabindex="-1" aria-labelledby="cover-title" data-state="covered" {@attach (main) => main.focus()}>
    <div class="fan">
      {#each [-1, 0, 1] as place (place)}<img src={art(`${game}/back`)} alt="" style:--place={place} />{/each}
    </div>
    <h2 id="cover-title">{t("page-cover-title", { name })}</h2>
    <p>{t("page-cover-text")}</p>
    <Button
      kind="primary"
      size="large"
      icon="eye"
      data-pressed={handover.lifting === seat || undefined}
      onclick={() => handover.lift(seat)}
    >
      {t("page-cover-lift", { name })}
    </Button>
    <div class="second-thoughts">
      {#if client.mayTakeBack && handover.justCovered}
        <Button kind="quiet" icon="undo" onclick={takeBack}>{t("page-cover-take-back")}</Button>
      {/if}
    </div>
  </main>
</div>

<style>
  .cover {
    display: grid;
    grid-template: "bar" auto "main" 1fr / minmax(0, 1fr);
    min-height: 100dvh;
  }
  main {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    align-items: center;
    justify-content: center;
    padding: var(--space-5);
    background: radial-gradient(circle at 50% 38%, var(--surface), var(--sunken) 75%);
    overflow-wrap: anywhere;
    text-align: center;
  }
  .fan {
    display: grid;
    margin-bottom: var(--space-5);
  }
  img {
    grid-area: 1 / 1;
    width: 120px;
    border-radius: var(--radius-2);
    box-shadow: var(--shadow-2);
    rotate: calc(var(--place) * 16deg);
    transform-origin: 50% 130%;
  }
  h2 {
    font-size: 2rem;
  }
  p {
    color: var(--muted);
  }
  @media (max-height: 520px) {
    .fan {
      display: none;
    }
    main {
      gap: var(--space-3);
    }
  }
  .second-thoughts {
    min-height: var(--touch);
  }
</style>
