<!-- The latest move, in pictures and in words. -->
<script lang="ts">
  import { eventText, t } from "../../../text/wording";
  import { sentencesOf } from "../../telling";
  import { getScene } from "../scene.svelte";
  import MovedPieces from "./MovedPieces.svelte";

  const scene = getScene();
  const roundOver = $derived(scene.news.find((event) => event.code === "round-over"));
  const tents = $derived(scene.news.filter((event) => event.code === "score-tent"));
  const events = $derived(roundOver ? scene.scoring.scoredTents : scene.news);
  const words = $derived.by(() => {
    if (roundOver && !tents.length) return t("page-livingstone-no-tents-scored", roundOver);
    if (!roundOver) return [...sentencesOf("livingstone", scene.news, scene.props).values()].join(" ");
    const scored = scene.scoring.current ?? roundOver;
    return eventText("livingstone", scored, scene.props.names[scored.seat ?? 0]);
  });
</script>

<div class="news">
  {#key scene.news}
    <div class="pictures" aria-hidden="true">
      {#each events as event, place (place)}<MovedPieces {event} />{/each}
    </div>
  {/key}
  <p>{words}</p>
</div>

<style>
  .news {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.5em;
    align-items: center;
    justify-content: center;
    min-width: 0;
  }
  .pictures {
    display: flex;
    gap: 0.7em;
    align-items: center;
    max-width: 100%;
  }
  p {
    font-size: 0.9em;
    line-height: 1.2;
    overflow-wrap: anywhere;
    text-align: center;
    text-wrap: balance;
  }
  @container stage (width < 640px) or (height < 520px) or (orientation: portrait) {
    .news {
      gap: 0.2em;
    }
    .pictures {
      font-size: 0.72em;
    }
    .news:only-child .pictures {
      margin-bottom: 0.3em;
      font-size: 0.9em;
    }
    p {
      font-size: 0.86em;
      line-height: 1.1;
    }
  }
</style>
