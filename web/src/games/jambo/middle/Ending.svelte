<!-- Who won, with how much gold, and how it came about. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import type { Ending } from "../../ending";
  import Coin from "../Coin.svelte";
  import { getScene } from "../scene";
  import { verdictOf } from "./verdict";

  let { ending }: { ending: Ending } = $props();
  const scene = getScene();
  const verdict = $derived(verdictOf(ending, scene.view, scene));
  const first = $derived(ending.winners[0] ?? 0);
</script>

<div class="ending">
  <strong>{verdict.heading}</strong>
  <ul>
    {#each [first, 1 - first] as seat (seat)}
      {const gold = $derived(scene.view.players[seat].gold)}
      <li>
        <span class="name" title={scene.names[seat]}>{scene.names[seat]}</span>
        <span class="score" role="img" aria-label={t("page-jambo-score", { gold })}>
          <Coin amount={gold} />
        </span>
      </li>
    {/each}
  </ul>
  <p>{verdict.reasons.join(" ")}</p>
</div>

<style>
  .ending {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: min(0.4em, 3cqh);
    align-content: center;
    overflow-wrap: anywhere;
    text-align: center;
    animation: rise var(--slow) var(--ease);
  }
  p,
  .name {
    font-size: min(1em, 13cqh);
    line-height: 1.1;
  }
  .name {
    padding-block: 0.1em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  strong {
    color: var(--gold);
    font: 700 min(2.6em, 20cqh, 7cqw) / 1.1 var(--font-display);
  }
  ul {
    display: flex;
    gap: 1.6em;
    justify-content: center;
  }
  li {
    display: flex;
    gap: 0.5em;
    align-items: center;
    min-width: 0;
    max-width: 50%;
  }
  .score {
    flex: none;
    font-size: min(1.3em, 15cqh);
  }
  @keyframes rise {
    from {
      scale: 0.8;
    }
  }
</style>
