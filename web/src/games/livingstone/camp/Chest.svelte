<!-- My chest, how it stands with the Queen, and the way to give. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import Token from "../pieces/Token.svelte";
  import { getScene } from "../scene.svelte";

  let { donated }: { donated: number } = $props();
  const scene = getScene();
  const id = $props.id();
  const lit = $derived(scene.can("donate 1"));
  const chosen = $derived(scene.step?.kind === "gift");
  // At the end it would spoil the opening of the chests.
  const standing = $derived(scene.view.result ? null : scene.guide.chest);

  function touch() {
    if (lit) scene.open(chosen ? null : { kind: "gift" });
    else scene.refuse("donate 1");
  }
</script>

<button
  class={{ lit, chosen }}
  aria-describedby={id}
  aria-expanded={chosen}
  data-suggested={(!chosen && scene.suggestedGift !== null) || undefined}
  onclick={touch}
>
  <span class="visually-hidden">{t("page-livingstone-chest-button", { count: donated })}</span>
  <span class="sum" aria-hidden="true"><Token name={chosen ? "chest-open" : "chest"} /><b>{donated}</b></span>
  <span class="words" aria-hidden="true">
    <b>{t("page-livingstone-chest")}</b>
    <small {id} class={standing}>{standing ? t(`page-livingstone-queen-${standing}`) : ""}</small>
  </span>
</button>

<style>
  button {
    position: relative;
    display: grid;
    place-content: center;
    min-width: 6.2em;
    padding: 0 0.5em;
    border-radius: var(--radius-2);
    background: var(--surface);
    justify-items: center;
  }
  .lit {
    box-shadow: var(--lit-ring);
  }
  .chosen {
    box-shadow: var(--chosen-ring);
  }
  .sum {
    --token: 1.7em;
    display: flex;
    gap: 0.18em;
    align-items: center;
    font-size: 1.5em;
  }
  .words {
    display: grid;
    font-size: 0.85em;
    line-height: 1.15;
    white-space: nowrap;
  }
  small {
    color: var(--muted);
    font-size: 0.88em;
  }
  .out {
    color: var(--bad);
    font-weight: 700;
  }
  .safe {
    color: var(--good);
  }
  @container stage (width < 640px) or (height < 520px) or (orientation: portrait) {
    button {
      grid-auto-flow: column;
      gap: 0.45em;
      align-items: center;
      padding: 0 0.4em;
    }
    .sum {
      --token: 1.45em;
      font-size: 1.3em;
    }
    .words {
      line-height: 1;
      text-align: start;
      white-space: normal;
    }
  }
  @container dock (width < 300px) {
    .sum {
      --token: 1.1em;
      font-size: 1.1em;
    }
  }
</style>
