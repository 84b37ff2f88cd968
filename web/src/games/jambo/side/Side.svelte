<!-- One player's side of the market: name and gold, stands and utilities. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import CardFan from "../cards/CardFan.svelte";
  import Purse from "./Purse.svelte";
  import { getScene, seenHand } from "../scene";
  import Stands from "./Stands.svelte";
  import Utilities from "./Utilities.svelte";

  interface Props {
    seat: number;
    /** The far side shows its hand here; the near side's lies at the table's edge. */
    far?: boolean;
    /** Tells the height of the plate with the name and the gold. */
    plateHeight?: number;
  }

  let { seat, far = false, plateHeight = $bindable(0) }: Props = $props();
  const scene = getScene();
  const name = $derived(scene.names[seat]);
  const count = $derived(scene.view.players[seat].hand_size);
  const cards = $derived(seenHand(scene, seat));
</script>

<section
  class={{ far, extended: scene.view.players[seat].stands > 0 }}
  aria-label={t(seat === scene.view.seat ? "page-jambo-my-side" : "page-jambo-side", { name })}
>
  <div
    class={["plate", { active: scene.view.active === seat && !scene.view.over && !scene.outcome }]}
    style:--colour="var(--player-{seat})"
    data-keep-clear
    data-spot="goods-{seat}"
    bind:offsetHeight={plateHeight}
  >
    <div class="who">
      <h2 title={name}>{name}</h2>
      {@render scene.seatBadge(seat)}
    </div>
    <Purse {seat} />
    {#if far}
      <div class="hand" data-place="hand-{seat}" data-spot="hand-{seat}">
        <CardFan
          {cards}
          hidden={count - cards.length}
          label={t(cards.length ? "page-jambo-hand-known" : "page-jambo-hand-size", { name, count, cards })}
          title={t("page-jambo-hand-of", { name })}
        />
        <span class={{ none: !count }} aria-hidden="true">{count || t("page-jambo-no-cards")}</span>
      </div>
    {/if}
  </div>
  <Stands {seat} />
  <Utilities {seat} />
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 14.5em minmax(0, 1fr) 14.5em;
    gap: 0.6em;
    align-items: center;
  }
  .plate {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25em;
    padding: 0.45em 0.7em 0.5em;
    border-left: 0.3em solid var(--colour);
    border-radius: var(--radius-2);
    background: var(--surface);
    box-shadow: var(--shadow-1);
    transition: box-shadow var(--slow);
  }
  .active {
    box-shadow:
      0 0 0 2px var(--colour),
      var(--shadow-2);
  }
  .who,
  .hand {
    display: flex;
    gap: 0.4em;
    align-items: center;
    min-width: 0;
  }
  h2 {
    min-width: 0;
    overflow: hidden;
    font-size: 1.05em;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .hand > span {
    flex: none;
    color: var(--muted);
    font-size: 0.875em;
    font-weight: 600;
  }
  @container stage (width < 820px) or (height < 460px) {
    section {
      grid-template-columns: minmax(0, 15em) minmax(0, 1fr);
      gap: 0.35em;
    }
    .plate {
      --fan-card: 1.3em;
      grid-column: 1 / -1;
      grid-template-columns: minmax(0, 1fr) 10.5em;
      gap: 0.5em;
      align-items: center;
      min-height: 2em;
      padding: 0 0.5em;
      border-radius: var(--radius-1);
    }
    /* The market's own grid lays this side out. The plate spans all its rows,
       so that it sticks to the top however far they scroll. */
    .far {
      display: contents;
    }
    .far .plate {
      position: sticky;
      top: 2px;
      z-index: 3;
      grid-row: 1 / -1;
      grid-template-columns: minmax(4em, 1fr) minmax(0, auto) 10.5em;
      align-self: start;
    }
    section > :global(.stands) {
      grid-area: 2 / 1;
    }
    section > :global(.utilities) {
      grid-area: 2 / 2;
    }
    .hand {
      grid-area: 1 / 2;
      max-width: 6.5em;
    }
    h2 {
      font-size: 0.95em;
    }
    /* Small stands need the whole width, so the utilities move up beside the name. */
    .extended .plate,
    .far.extended .plate {
      grid-column: 1;
      grid-template-columns: minmax(4em, 1fr) minmax(0, auto);
      gap: 0 0.5em;
    }
    .extended > :global(.utilities) {
      grid-area: 1 / 2;
    }
    .extended .plate > :global(.purse) {
      grid-area: 2 / 1 / 3 / 3;
    }
    .extended > :global(.stands) {
      grid-area: 2 / 1 / 3 / 3;
    }
  }
  /* So does the large stand, in one half of a small screen. */
  @container stage (height < 460px) and (400px <= width < 560px) and (orientation: landscape) {
    section {
      --utility: 2em;
      grid-template-columns: minmax(0, 1fr) auto;
    }
    .plate,
    .far .plate {
      grid-column: 1;
      grid-template-columns: minmax(3em, 1fr) minmax(0, auto);
      gap: 0 0.3em;
      padding-inline: 0.3em;
    }
    .hand {
      gap: 0.2em;
      max-width: 2.7em;
    }
    .none {
      display: none;
    }
    section > :global(.utilities) {
      grid-area: 1 / 2;
    }
    .plate > :global(.purse),
    section > :global(.stands) {
      grid-area: 2 / 1 / 3 / 3;
    }
  }
</style>
