<!-- The cloth between the stands, on which lies whatever is being played, read or shared out. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import Card from "../cards/Card.svelte";
  import { leastHeight } from "../cards/fit";
  import { endingOf } from "../../ending";
  import HighBid from "./HighBid.svelte";
  import LooseWares from "./LooseWares.svelte";
  import Options from "./Options.svelte";
  import Ending from "./Ending.svelte";
  import { copiesOf, faceDown, isWare, piecesIn } from "../pieces";
  import { onTheMat } from "../question";
  import { getScene, factsOf } from "../scene";
  import { getSelection } from "../selection.svelte";
  import CloseUp from "./CloseUp.svelte";
  import CardRows from "../cards/CardRows.svelte";
  import Trail from "./Trail.svelte";
  import { extended, type TurnSoFar } from "./trail";
  import type { JamboEvent } from "../types";

  const scene = getScene();
  const selection = getSelection();
  const { active, pending, seat } = $derived(scene.view);
  const lying = $derived(onTheMat(scene));
  const pieces = $derived([...piecesIn("mat", lying.names), ...faceDown("mat", lying.hidden)]);
  const read = $derived(selection.shown?.name ? selection.shown : pending ? null : selection.hovered);
  const tradeIsDone = $derived(
    scene.guide.families[pending?.card ?? ""] === "ware" && pending?.seat !== seat,
  );
  const acting = $derived(tradeIsDone ? null : (pending?.borrowed ?? pending?.card));
  const ending = $derived(endingOf(scene));
  let width = $state(0);
  const least = $derived(isWare(pieces[0]?.name) ? 0 : leastHeight(pieces.length, width, 3));

  let told: TurnSoFar | null = null;
  const turn = $derived.by(() => {
    told = extended(told, { move: scene.move, active, events: scene.events as JamboEvent[] });
    return told.events;
  });
  // The trail must hear every frame, also those in which it is not shown.
  $effect(() => void turn);
</script>

<div class={["mat", { crowded: pieces.length > 14, ending }]} data-place="mat" style:--least="{least}px">
  <div class="cloth">
    {#if ending && !selection.shown?.name}
      <Ending {ending} />
    {:else if pending?.step === "keep" && lying.names.length}
      <CloseUp card={lying.names[0]} facts={factsOf(scene)} />
    {:else if pieces.length}
      {#if isWare(pieces[0].name)}
        <LooseWares {pieces} />
      {:else}
        <CardRows {pieces} label={t("page-jambo-middle")} bind:width>
          {#snippet card(piece)}
            <Card {piece} used={piece.copy < copiesOf(piece.name, pending?.used ?? [])} />
          {/snippet}
        </CardRows>
      {/if}
      {#if pending?.step === "bid"}<HighBid bid={pending.bid ?? 0} bidder={1 - pending.seat} />{/if}
    {:else if pending?.step === "choose" && pending.card && pending.seat === seat}
      <Options card={pending.card} />
    {:else if read}
      <CloseUp card={read.name} facts={factsOf(scene, read.zone === `hand-${seat}`)} />
    {:else if acting}
      <CloseUp
        card={acting}
        facts={factsOf(scene)}
        by={active === seat ? undefined : scene.names[active]}
        opposed={seat !== null}
      />
    {:else}
      <Trail {turn} />
    {/if}
  </div>
</div>

<style>
  .mat {
    --cloth: light-dark(#1b5c66, #173f47);
    --hem: 0.6em;
    --chosen-ring: 0 0 0 3px #fff;
    --lit: var(--gold);
    --focus: #fff;
    display: grid;
    min-height: max(9em, var(--least) + 1.8em);
    padding: 0.85em 1.5em;
    border-radius: 0.7em;
    color: var(--cream);
    background:
      conic-gradient(from 225deg at 100% 50%, var(--gold) 90deg, transparent 0) left / var(--hem)
        calc(2 * var(--hem)) no-repeat round,
      conic-gradient(from 45deg at 0 50%, var(--gold) 90deg, transparent 0) right / var(--hem)
        calc(2 * var(--hem)) no-repeat round,
      radial-gradient(closest-side, #ffffff1a, transparent),
      repeating-linear-gradient(#0000000f 0 2px, transparent 2px 5px),
      var(--cloth);
    box-shadow: var(--shadow-2);
  }
  .cloth {
    display: flex;
    gap: 0.6em;
    container-type: size;
  }
  @container stage (width < 820px) or (height < 460px) {
    .mat {
      --hem: 0.4em;
      min-height: max(6em, var(--least) + 1.3em);
      padding: 0.6em 1em;
    }
    .ending {
      min-height: 8em;
    }
    .crowded {
      min-height: max(10em, var(--least) + 1.3em);
    }
  }
</style>
