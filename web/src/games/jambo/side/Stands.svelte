<!-- A player's large stand and small stands, with the wares in their spaces. -->
<script lang="ts">
  import { crossfade, scale } from "svelte/transition";
  import { t } from "../../../text/wording";
  import { artImage } from "../../../theme/art";
  import Coin from "../Coin.svelte";
  import { piecesIn, spread } from "../pieces";
  import { getScene } from "../scene";
  import Ware from "../Ware.svelte";

  let { seat }: { seat: number } = $props();
  const scene = getScene();
  const player = $derived(scene.view.players[seat]);
  const spaces = $derived(scene.guide.spaces[seat]);
  const wares = $derived(piecesIn(`stand-${seat}`, spread(player.wares)));
  const fee = $derived(scene.guide.sixth_space_fee);

  /** Each stand's spaces, numbered in the order that they fill. */
  const stands = $derived.by(() => {
    const { large, small } = scene.guide.places;
    const run = (first: number, length: number) => Array.from({ length }, (_, place) => first + place);
    const smallStands = run(0, player.stands).map((stand) => run(large - 1 + stand * small, small));
    return [[...run(0, large - 1), spaces - 1], ...smallStands];
  });

  const [leave, arrive] = crossfade({
    duration: () => scene.pace / 2,
    fallback: (node, _, arriving) =>
      scale(node, arriving ? { delay: scene.pace * 0.7, duration: scene.pace * 0.3 } : { duration: 0 }),
  });
</script>

<div
  class={[
    "stands",
    `seat-${seat}`,
    { extended: player.stands > 0, several: player.stands > 1, many: player.stands > 2 },
  ]}
  data-spot="goods-{seat}"
  role="group"
  aria-label={t("page-jambo-stands", { spaces, free: spaces - wares.length })}
>
  {#each stands as stand, number (number)}
    <div class="stand" data-place={number ? undefined : `stand-${seat}`} in:scale={{ duration: scene.pace }}>
      <div class="awning" style:background-image={artImage("jambo/awning")}></div>
      <div class="counter">
        {#each stand as space (space)}
          <div class={["space", { sixth: space === spaces - 1, empty: space >= wares.length }]}>
            {#each wares.slice(space, space + 1) as piece (piece.key)}
              <div class="holder" in:arrive={{ key: piece.key }} out:leave={{ key: piece.key }}>
                <Ware {piece} />
              </div>
            {/each}
            {#if space === spaces - 1}
              <span
                class="fee"
                role="img"
                aria-label={t("page-jambo-sixth-space", { fee })}
                title={t("page-jambo-sixth-space", { fee })}
              >
                <Coin amount={fee} />
              </span>
            {/if}
          </div>
        {/each}
      </div>
    </div>
  {/each}
</div>

<style>
  .stands {
    --space: 3.2em;
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 0.6em;
    place-content: center;
    align-items: end;
  }
  .several {
    --space: 2.3em;
  }
  .many {
    --space: 2em;
  }
  .stand {
    --post: calc(var(--space) * 0.1);
    min-width: 0;
    filter: drop-shadow(0 3px 3px #2b1b1740);
  }
  .awning {
    position: relative;
    height: calc(var(--space) * 0.68);
    border-radius: 0.5em 0.5em 0 0;
    background-position: left;
    background-repeat: round no-repeat;
    background-size: auto 100%;
  }
  .stand + .stand .awning,
  .many .awning {
    height: calc(var(--space) * 0.45);
  }
  .seat-1 .awning {
    filter: hue-rotate(188deg) saturate(0.85);
  }
  .counter {
    display: flex;
    gap: calc(var(--space) * 0.08);
    margin: -0.6em var(--post) 0;
    padding: calc(0.6em + var(--space) * 0.16) var(--post) calc(var(--space) * 0.26);
    border-inline: var(--post) solid var(--bark);
    border-radius: 0 0 0.3em 0.3em;
    background:
      linear-gradient(var(--tan) 0 22%, var(--wood) 22% 78%, var(--bark) 78%) bottom / 100%
        calc(var(--space) * 0.5) no-repeat,
      linear-gradient(#3a2216, #6b4027);
  }
  .space {
    position: relative;
    width: var(--space);
    height: var(--space);
    border-radius: 50%;
    background: radial-gradient(closest-side, #f6e5bd 0 78%, #dcb677 80% 88%, var(--sand) 90%);
    box-shadow: 0 2px 2px #0006;
  }
  .space.empty {
    background: radial-gradient(closest-side, #a9743f 0 78%, #8d5b30 80% 88%, #bd8a4d 90%);
  }
  .sixth {
    outline: 2px dashed var(--gold);
    outline-offset: -2px;
  }
  .holder {
    position: absolute;
    inset: 0;
  }
  .fee {
    position: absolute;
    right: -8%;
    bottom: -16%;
    font-size: max(10px, var(--space) * 0.25);
    pointer-events: none;
  }
  @container stage (width < 820px) or (height < 460px) {
    .stands {
      --space: 2.15em;
      gap: 0.2em;
      justify-content: start;
    }
    .extended {
      justify-content: center;
    }
    .several {
      --space: 1.72em;
      gap: 0.1em;
    }
    .several .counter {
      gap: 1px;
      padding-inline: 1px;
      border-inline-width: 1px;
    }
    .awning {
      height: calc(var(--space) * 0.5);
    }
    .counter {
      margin-inline: 1px;
      padding-inline: 2px;
      padding-bottom: 0.35em;
      border-inline-width: 2px;
    }
  }
</style>
