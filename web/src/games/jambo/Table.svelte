<!-- Jambo's table: two sides of a market that face each other, with the prompt and a hand at the near edge. -->
<script lang="ts">
  import { tick } from "svelte";
  import { followFigures } from "../../text/figures.svelte";
  import { t } from "../../text/wording";
  import ScrollBox from "../ScrollBox.svelte";
  import Flights from "./Flights.svelte";
  import { leadFocus } from "./focus.svelte";
  import Foreseen from "./middle/Foreseen.svelte";
  import Hand from "./side/Hand.svelte";
  import Mat from "./middle/Mat.svelte";
  import Piles from "./middle/Piles.svelte";
  import Prompt from "./prompt/Prompt.svelte";
  import { setScene, type JamboProps } from "./scene";
  import { Selection, setSelection } from "./selection.svelte";
  import Side from "./side/Side.svelte";
  import Supply from "./middle/Supply.svelte";

  const props: JamboProps = $props();
  // svelte-ignore state_referenced_locally (the object stays the same, and its fields are live)
  setScene(props);
  const selection = setSelection(new Selection(() => props));
  followFigures(() => props.guide.figures);
  const near = $derived(props.view.seat ?? 0);
  let plateHeight = $state(0);

  /** On a short screen the far half scrolls. What is asked for must never be out of sight. */
  function keepInSight(market: HTMLElement) {
    void [selection.decision, selection.shown];
    tick().then(() => {
      const wanted = market.querySelector('[data-pickable]:not([data-place="mat"] *)');
      (wanted ?? market).scrollIntoView({ block: wanted ? "nearest" : "end" });
    });
  }
</script>

<div class="table" {@attach leadFocus(selection)}>
  {#key near}
    <div class="far" style:--plate="{plateHeight}px">
      <ScrollBox fromEnd>
        <div class="market" {@attach keepInSight}>
          <Side seat={1 - near} far bind:plateHeight />
          <section class="middle" aria-label={t("page-jambo-middle")}>
            <div class={["piles", { foreseeing: props.view.known.deck.length > 0 }]}>
              <Piles /><Foreseen />
            </div>
            <div class="mat" data-spot="turn"><Mat /></div>
            <Supply />
          </section>
        </div>
      </ScrollBox>
    </div>
    <div class="near"><Side seat={near} /></div>
    <Prompt />
    <Hand seat={near} />
  {/key}
  <Flights />
</div>

<style>
  /* All sizes are in em, so that the table grows with the window. */
  .table {
    position: relative;
    display: grid;
    grid-template: minmax(7em, 1fr) auto auto auto / minmax(0, 1fr);
    min-height: 100%;
    background: radial-gradient(ellipse at 50% 35%, var(--page) 30%, var(--sunken));
    font-size: clamp(12px, min(1.447cqw, 2.21cqh), 23px);
  }
  .market {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 0.6em;
    padding: 0.6em 0.75em 0.3em;
  }
  .near {
    padding: 0.3em 0.75em 0.6em;
  }
  .middle {
    display: grid;
    grid-template-columns: 14.5em minmax(0, 1fr) 14.5em;
    gap: 0.9em;
  }
  .piles {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    align-content: center;
  }
  .piles.foreseeing {
    --pile: 4.6em;
  }
  .mat {
    display: grid;
  }
  @container stage (width < 820px) or (height < 460px) {
    .table {
      font-size: clamp(12px, min(3.89cqw, 2.02cqh), 20px);
    }
    .far {
      --pinned: calc(var(--plate) + 2px);
    }
    .market {
      grid-template: minmax(var(--plate), auto) auto 1fr / minmax(0, 15em) minmax(0, 1fr);
      align-items: center;
      gap: 0.35em;
      padding: 0.3em 0.45em 0.2em;
    }
    .near {
      padding: 0.2em 0.45em 0.3em;
    }
    .middle {
      grid-area: 3 / 1 / 4 / 3;
      align-self: stretch;
      grid-template: auto 1fr / auto minmax(0, 1fr);
      gap: 0.45em 0.8em;
    }
    .piles {
      display: flex;
      gap: 0.6em;
      align-items: center;
    }
    .mat {
      grid-area: 2 / 1 / 3 / 3;
    }
  }
  /* A phone on its side: the far half of the table at the left, and the near half at the right. */
  @container stage (height < 460px) and (width >= 400px) and (orientation: landscape) {
    .table {
      grid-template: minmax(2.4em, auto) max-content 1fr / repeat(2, minmax(0, 1fr));
      height: 100%;
      font-size: 12px;
    }
    .far {
      grid-row: 1 / -1;
    }
    .near {
      padding-bottom: 0.1em;
      overflow: hidden auto;
      scrollbar-width: thin;
    }
    .market {
      padding-bottom: 0.4em;
    }
  }
  @container stage (height < 460px) and (400px <= width < 560px) and (orientation: landscape) {
    .market {
      grid-template-columns: minmax(0, 1fr) auto;
    }
    .middle {
      grid-template: auto auto 1fr / minmax(0, 1fr);
    }
    .piles {
      justify-content: center;
    }
    .mat {
      grid-area: auto;
      order: 1;
    }
  }
</style>
