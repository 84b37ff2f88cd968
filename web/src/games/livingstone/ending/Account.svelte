<!-- One player's final score, part by part, and their chest. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import { rowBonuses, sum } from "../counting";
  import { pop } from "../motion";
  import Amount from "../pieces/Amount.svelte";
  import Token from "../pieces/Token.svelte";
  import { factsOf } from "../players/facts";
  import { getScene } from "../scene.svelte";
  import type { Fate } from "./verdict";

  let { seat, fate }: { seat: number; fate: Fate | null } = $props();
  const scene = getScene();
  const { score, chest } = $derived(factsOf(scene, seat));
  const shut = $derived(scene.scoring.keepsChestShut(seat));
  const parts = $derived.by(() => {
    const { guide, scoring } = scene;
    const { hands, events } = scene.props;
    const rows = rowBonuses(guide, seat);
    const gems = guide.gem_points[seat];
    // A game that is followed from one seat never learns the hands, but only what they scored.
    const scored = events.filter((event) => event.code === "score-cards" && event.seat === seat);
    const cards = sum(
      hands?.[seat].map((card) => guide.card_points[card]) ?? scored.map(({ points }) => points as number),
    );
    const favour = guide.favours[seat];
    return {
      "page-livingstone-from-play": scene.view.players[seat].score - rows - gems - cards - favour,
      "page-livingstone-from-rows": rows - scoring.pointsToCome(seat, "score-row"),
      "page-livingstone-from-gems": gems - scoring.pointsToCome(seat, "score-gems"),
      "page-livingstone-from-cards": cards - scoring.pointsToCome(seat, "score-cards"),
      ...(guide.figures.queen_favour > 0 && {
        "page-livingstone-from-favour": favour - scoring.pointsToCome(seat, "score-favour"),
      }),
    };
  });
</script>

<li class={["account", fate, { counted: scene.scoring.current?.seat === seat }]}>
  <h3><Token name="tents/{seat}" /><span>{scene.props.names[seat]}</span></h3>
  {#if scene.view.result}
    <dl>
      {#each Object.entries(parts) as [id, points] (id)}
        <div>
          <dt>{t(id)}</dt>
          <dd>{points}</dd>
        </div>
      {/each}
    </dl>
  {/if}
  <span class="score"><Amount {...score} floats /></span>
  {#key shut}
    <span class="chest" in:pop={{ duration: scene.motion }}>
      <Amount {...chest} token={shut || !scene.view.result ? "chest" : "chest-open"} />
    </span>
  {/key}
  {#if fate}
    <b class="fate" in:pop={{ duration: scene.motion }}>
      {t(`page-livingstone-fate-${fate}`)}
    </b>
  {/if}
</li>

<style>
  .account {
    position: relative;
    display: grid;
    flex: 0 1 13em;
    grid-template: "name" "parts" "score" "chest" / minmax(0, 1fr);
    gap: 0.25em;
    min-width: 0;
    padding: 0.75em 0.7em 0.4em;
    border-radius: var(--radius-2);
    background: var(--raised);
    box-shadow: 0 0 0 1px var(--line);
    transition:
      background-color var(--slow),
      box-shadow var(--slow);
  }
  .counted {
    box-shadow: var(--chosen-ring);
  }
  .winner {
    background: var(--lit-wash);
    box-shadow: var(--lit-ring);
  }
  .out,
  .resigned,
  .late {
    background: var(--sunken);
  }
  h3 {
    display: flex;
    grid-area: name;
    gap: 0.35em;
    align-items: center;
    font: 700 1em / 1.3 var(--font);
  }
  h3 span {
    min-width: 0;
    line-height: 1.05;
    overflow-wrap: anywhere;
  }
  dl {
    grid-area: parts;
    font-size: 0.85em;
    line-height: 1.3;
  }
  dl div {
    display: flex;
    gap: 0.3em;
    justify-content: space-between;
  }
  dt {
    color: var(--muted);
    white-space: nowrap;
  }
  dd {
    font-variant-numeric: tabular-nums;
    font-weight: 700;
  }
  .score {
    --token: 1em;
    display: flex;
    grid-area: score;
    justify-content: end;
    padding-top: 0.2em;
    border-top: 1px solid var(--line-strong);
    font-size: 1.4em;
  }
  :is(.out, .resigned, .late) .score :global(b) {
    color: var(--muted);
    text-decoration: line-through 2px var(--bad);
  }
  .chest {
    --token: 2.2em;
    display: flex;
    grid-area: chest;
    font-size: 1.6em;
    justify-self: center;
  }
  .out .chest {
    color: var(--bad);
  }
  .fate {
    position: absolute;
    top: -0.75em;
    right: 0.7em;
    padding: 0.1em 0.7em;
    border-radius: 1em;
    background: var(--gold);
    color: var(--ink);
    font-size: 0.82em;
  }
  :is(.resigned, .late) .fate {
    background: var(--bark);
    color: var(--cream);
  }
  .out .fate {
    background: var(--red);
    color: var(--cream);
  }
  @container stage (width < 640px) or (height < 520px) or (orientation: portrait) {
    .account {
      flex: none;
      grid-template: "name fate score chest" "parts parts parts parts" / minmax(0, auto) 1fr auto minmax(
          3.6em,
          auto
        );
      gap: 0.05em 0.5em;
      align-items: center;
      padding: 0.15em 0.5em 0.2em;
    }
    dl {
      display: flex;
      flex-wrap: wrap;
      gap: 0 1.3em;
      font-size: 0.82em;
    }
    .score {
      padding: 0;
      border: 0;
      font-size: 1.2em;
    }
    .chest {
      --token: 1.3em;
      font-size: 1.2em;
      justify-self: end;
    }
    .fate {
      position: static;
      grid-area: fate;
      justify-self: start;
    }
  }
</style>
