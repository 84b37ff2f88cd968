<!-- The utilities that lie before a player. -->
<script lang="ts">
  import { flip } from "svelte/animate";
  import { scale } from "svelte/transition";
  import { t } from "../../../text/wording";
  import Card from "../cards/Card.svelte";
  import { copiesOf, piecesIn } from "../pieces";
  import { getScene } from "../scene";

  let { seat }: { seat: number } = $props();
  const scene = getScene();
  const player = $derived(scene.view.players[seat]);
  const pieces = $derived(piecesIn(`utilities-${seat}`, player.utilities));
  const free = $derived(Math.max(0, scene.guide.places.utilities - pieces.length));
</script>

<div
  class="utilities"
  role="group"
  aria-label={t("page-jambo-utilities")}
  data-place="utilities-{seat}"
  data-spot="utilities-{seat}"
>
  {#each pieces as piece (piece.key)}
    <div
      class="place"
      animate:flip={{ duration: scene.pace / 2 }}
      in:scale={{ delay: scene.pace * 0.6, duration: scene.pace * 0.4 }}
    >
      <Card {piece} used={piece.copy < copiesOf(piece.name, player.used)} />
    </div>
  {/each}
  {#each { length: free }, place (place)}
    <div class="place free" aria-hidden="true"><span>{t("page-jambo-utility-place")}</span></div>
  {/each}
</div>

<style>
  .utilities {
    display: flex;
    gap: 0.55em;
    align-items: center;
    justify-content: end;
    min-width: 0;
  }
  .place {
    flex: 0 1 4.4em;
    min-width: 0;
    height: 6em;
  }
  .free {
    display: grid;
    place-content: center;
    border: 1.5px dashed var(--line-faint);
    border-radius: 0.4em;
  }
  span {
    color: var(--muted);
    font-size: 0.7em;
  }
  @container stage (width < 820px) or (height < 460px) {
    .utilities {
      gap: 0.4em;
    }
    .place {
      flex-basis: auto;
      width: var(--utility, 2.9em);
      height: calc(1.3 * var(--utility, 2.9em));
    }
    span {
      display: none;
    }
  }
</style>
