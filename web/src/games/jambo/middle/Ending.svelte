<!-- Who won, and with how much gold. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import Coin from "../Coin.svelte";
  import { getScene } from "../scene";

  let { winners, scores }: { winners: number[]; scores: number[] } = $props();
  const scene = getScene();
  const winner = $derived(winners[0]);
</script>

<div class="ending">
  <strong>
    {t(winner === scene.view.seat ? "page-jambo-i-win" : "page-jambo-wins", { name: scene.names[winner] })}
  </strong>
  <ul>
    {#each [winner, 1 - winner] as seat (seat)}
      <li>
        <span class="name">{scene.names[seat]}</span>
        <span class="score" role="img" aria-label={t("page-jambo-score", { gold: scores[seat] })}>
          <Coin amount={scores[seat]} />
        </span>
      </li>
    {/each}
  </ul>
  {#if scores[0] === scores[1]}<small>{t("page-jambo-tie")}</small>{/if}
</div>

<style>
  .ending {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4em;
    align-content: center;
    text-align: center;
    animation: rise var(--slow) var(--ease);
  }
  strong,
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  strong {
    color: var(--gold);
    font: 700 min(2.6em, 26cqh) / 1.2 var(--font-display);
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
  }
  .score {
    font-size: 1.3em;
  }
  @keyframes rise {
    from {
      scale: 0.8;
    }
  }
</style>
