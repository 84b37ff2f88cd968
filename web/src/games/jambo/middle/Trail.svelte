<!-- The cards of the turn so far, or whose turn it is while there are none. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import { sentencesOf } from "../../telling";
  import CardFace from "../cards/CardFace.svelte";
  import { getScene, isMine, isPast, factsOf } from "../scene";
  import { cardsOf } from "./trail";
  import type { JamboEvent } from "../types";

  const MOST_CARDS = 6;

  let { turn }: { turn: JamboEvent[] } = $props();
  const scene = getScene();
  const { active, closer, players, seat } = $derived(scene.view);
  const cards = $derived(cardsOf(turn, scene.guide.reactions).slice(-MOST_CARDS));
  const latest = $derived(turn.findLast(({ code }) => code !== "allow"));
  const announcing = $derived(closer !== null && (!cards.length || latest?.code === "close"));
  const sentences = $derived(sentencesOf("jambo", turn, scene));
  const told = (event: JamboEvent) => sentences.get(event);
</script>

<div class="trail">
  {#if announcing && closer !== null}
    <strong class="last">
      {t(active === seat ? "page-jambo-my-last-turn" : "page-jambo-last-turn-of", {
        name: scene.names[active],
      })}
    </strong>
    <p>
      {t(active === seat ? "page-jambo-chase" : "page-jambo-chased", {
        name: scene.names[active === seat ? closer : active],
        gold: players[closer].gold,
      })}
    </p>
  {:else if cards.length}
    <ol aria-label={t("page-jambo-trail")}>
      {#each cards as { card, event } (event.move)}
        <li title={told(event)}>
          <div role="img" aria-label={told(event)}><CardFace {card} facts={factsOf(scene)} /></div>
          <small aria-hidden="true">{t(`page-jambo-trail-${event.code}`)}</small>
        </li>
      {/each}
    </ol>
    {#if latest}<p class="latest">{told(latest)}</p>{/if}
  {:else if isPast(scene)}
    <p>{latest ? told(latest) : t("page-jambo-first-to", { goal: scene.guide.goal_gold })}</p>
  {:else}
    <strong>
      {t(
        isMine(scene, active)
          ? "page-jambo-my-turn"
          : active === seat
            ? "page-jambo-bots-turn"
            : "page-jambo-turn-of",
        { name: scene.names[active] },
      )}
    </strong>
    <p>{latest ? told(latest) : t("page-jambo-first-to", { goal: scene.guide.goal_gold })}</p>
  {/if}
</div>

<style>
  .trail {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    align-content: center;
    min-width: 0;
    text-align: center;
  }
  strong {
    font: 700 1.9em / 1.1 var(--font-display);
    overflow-wrap: anywhere;
  }
  .last {
    color: var(--gold);
  }
  p {
    font-size: 0.9em;
    line-height: 1.25;
  }
  .latest {
    font-size: min(0.9em, 17cqh);
    line-height: 1.1;
  }
  ol {
    display: flex;
    gap: 0.5em;
    justify-content: center;
  }
  li {
    display: grid;
    flex: 0 1 auto;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2em;
    width: calc(min(100cqh - 3.8em, 9em) / 1.42);
    min-width: 0;
    justify-items: center;
    animation: land var(--slow) var(--ease);
  }
  li div {
    width: 100%;
    aspect-ratio: 1 / 1.42;
  }
  small {
    color: var(--sand);
    font-size: max(9px, 0.72em);
    line-height: 1.2;
    white-space: nowrap;
  }
  @container (height < 125px) {
    li {
      width: calc((100cqh - 2.3em) / 1.42);
    }
    small {
      display: none;
    }
  }
  @keyframes land {
    from {
      scale: 1.15;
    }
  }
  @container stage (width < 820px) or (height < 460px) {
    strong {
      font-size: min(1.5em, 30cqh);
    }
    p {
      line-height: 1.1;
    }
    ol {
      gap: 0.8em;
    }
  }
</style>
