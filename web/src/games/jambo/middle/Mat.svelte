<!-- The cloth between the stands, on which lies whatever is being played, read or shared out. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import Card from "../cards/Card.svelte";
  import FaceDown from "../cards/FaceDown.svelte";
  import HighBid from "./HighBid.svelte";
  import LooseWares from "./LooseWares.svelte";
  import Options from "./Options.svelte";
  import Ending from "./Ending.svelte";
  import { copiesOf, faceDown, isWare, piecesIn } from "../pieces";
  import { onTheMat } from "../question";
  import { getScene, tradeOf } from "../scene";
  import { getSelection } from "../selection.svelte";
  import CloseUp from "./CloseUp.svelte";
  import CardRows from "../cards/CardRows.svelte";
  import Trail from "./Trail.svelte";
  import { extended, type TurnSoFar } from "./trail";
  import type { JamboEvent } from "../types";

  const scene = getScene();
  const selection = getSelection();
  const { active, pending, result, seat } = $derived(scene.view);
  const lying = $derived(onTheMat(scene.view));
  const pieces = $derived([...piecesIn("mat", lying.names), ...faceDown("mat", lying.hidden)]);
  const read = $derived(selection.shown?.name ? selection.shown : pending ? null : selection.hovered);
  const tradeIsDone = $derived(pending?.step === "rain-maker" && pending.seat !== seat);
  const acting = $derived(tradeIsDone ? null : (pending?.borrowed ?? pending?.card));

  let told: TurnSoFar | null = null;
  const story = $derived.by(() => {
    told = extended(told, { move: scene.move, active, events: scene.events as JamboEvent[] });
    return told.events;
  });
  // The story must hear every frame, also those in which it is not shown.
  $effect(() => void story);
</script>

<div class={["mat", { crowded: pieces.length > 14 }]} data-place="mat">
  <div class="cloth">
    {#if pending?.step === "keep" && lying.names.length}
      <CloseUp card={lying.names[0]} trade={tradeOf(scene)} />
    {:else if pieces.length}
      {#if isWare(pieces[0].name)}
        <LooseWares {pieces} />
      {:else}
        <CardRows items={pieces} label={t("page-jambo-middle")}>
          {#snippet item(piece)}
            {#if piece.name}<Card
                {piece}
                used={piece.copy < copiesOf(piece.name, pending?.used ?? [])}
              />{:else}<FaceDown />{/if}
          {/snippet}
        </CardRows>
      {/if}
      {#if pending?.step === "bid"}<HighBid bid={pending.bid ?? 0} bidder={1 - pending.seat} />{/if}
    {:else if pending?.step === "choose" && pending.card && pending.seat === seat}
      <Options card={pending.card} />
    {:else if read}
      <CloseUp card={read.name} trade={tradeOf(scene, read.zone === `hand-${seat}`)} />
    {:else if acting}
      <CloseUp
        card={acting}
        trade={tradeOf(scene)}
        by={active === seat ? undefined : scene.names[active]}
        opposed={seat !== null}
      />
    {:else if result}
      <Ending {...result} />
    {:else}
      <Trail {story} />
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
    min-height: 9em;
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
      min-height: 6.6em;
      padding: 0.7em 1em;
    }
    .crowded {
      min-height: 11em;
    }
  }
</style>
