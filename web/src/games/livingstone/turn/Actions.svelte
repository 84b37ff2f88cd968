<!-- The four things that a die can do, with what each would give. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import { getScene } from "../scene.svelte";
  import Action from "./Action.svelte";
  import { siteNotes } from "./words";

  const scene = getScene();
  const { die, guide } = $derived(scene);
  const price = $derived(guide.tent_prices[scene.view.boat - 1]);
  const withCard = $derived(scene.pitches.find((pitch) => pitch.spends.length));
  const cardSuggested = $derived(
    scene.mark(...scene.pitches.map(({ move }) => move).filter((move) => move !== `tent ${die}`)),
  );
  const tent = $derived(`tents/${scene.props.seat}`);

  /** Never rounds a chance up to a certainty, or down to nothing. */
  function percent(chance: number): number {
    return chance > 0 && chance < 1 ? Math.min(99, Math.max(1, Math.round(chance * 100))) : chance * 100;
  }

  function playing(move: string) {
    const allowed = scene.can(move);
    return {
      refusal: allowed ? null : scene.whyNot(move),
      suggested: scene.mark(move),
      onclick: () => (allowed ? scene.send(move) : scene.refuse(move)),
    };
  }

  function choosePitch() {
    if (withCard) scene.open({ kind: "pitch", row: withCard.row });
  }
</script>

<div class="actions" role="group" aria-label={t("page-livingstone-actions")}>
  {#if die === null}
    <Action
      token="back"
      title={t("page-livingstone-card-action")}
      notes={[t("page-livingstone-card-about")]}
    />
    <Action
      token="coin"
      title={t("page-livingstone-coins-any")}
      notes={[t("page-livingstone-coins-about")]}
    />
    <Action token="mine" title={t("page-livingstone-mine-any")} notes={[t("page-livingstone-mine-about")]} />
    <Action
      token={tent}
      title={t("page-livingstone-tent-any")}
      notes={[t("page-livingstone-tent-about", { price })]}
    />
  {:else}
    {const odds = $derived(guide.dice[die])}
    <Action
      token="back"
      title={t("page-livingstone-card-action")}
      notes={[
        guide.collapse_chance
          ? t("page-livingstone-card-risk", { percent: percent(guide.collapse_chance) })
          : t("page-livingstone-card-safe"),
      ]}
      {...playing(`card ${die}`)}
    />
    <Action
      token="coin"
      title={t("page-livingstone-coins-action", { die })}
      notes={[t("page-livingstone-coins-after", { count: (scene.me?.coins ?? 0) + die })]}
      {...playing(`coins ${die}`)}
    />
    <Action
      token="mine"
      title={t("page-livingstone-mine-action", { count: odds.stones })}
      notes={[
        t("page-livingstone-mine-worth", { coins: odds.mean_coins }),
        t("page-livingstone-mine-gem", { percent: percent(odds.gem_chance) }),
        t("page-livingstone-mine-white", { percent: percent(odds.white_chance) }),
      ]}
      {...playing(`mine ${die}`)}
    />
    {#if withCard && !scene.can(`tent ${die}`)}
      <Action
        token={tent}
        title={t("page-livingstone-tent-with-card")}
        notes={[scene.whyNot(`tent ${die}`)]}
        suggested={cardSuggested}
        onclick={choosePitch}
      />
    {:else}
      <div class={["tent", { split: withCard }]}>
        <Action
          token={tent}
          title={t("page-livingstone-tent-action", { price })}
          notes={siteNotes(guide, die)}
          {...playing(`tent ${die}`)}
        />
        {#if withCard}<button data-suggested={cardSuggested} onclick={choosePitch}>
            {t("page-livingstone-use-card")}
          </button>{/if}
      </div>
    {/if}
  {/if}
</div>

<style>
  .actions {
    display: grid;
    grid-template: minmax(0, 1fr) / 1fr 1fr 1.1fr 1.1fr;
    gap: 0.55em;
    height: 100%;
  }
  .tent {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    gap: 0.4em;
  }
  button {
    min-height: 26px;
    border-radius: var(--radius-1);
    background: var(--raised);
    box-shadow: 0 0 0 2px var(--lit);
    font-size: 0.82em;
    font-weight: 700;
    line-height: 1.1;
  }
  @container stage (width < 640px) or (height < 520px) or (orientation: portrait) {
    .actions {
      grid-template: auto auto / repeat(2, minmax(0, 1fr));
      gap: 0.4em;
    }
    .split {
      grid-template-columns: 1fr auto;
    }
    .split button {
      width: min-content;
      padding-inline: 0.3em;
    }
    .split :global(img) {
      display: none;
    }
  }
</style>
