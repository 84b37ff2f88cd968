<!-- Whose turn it is, its phase, and the actions that are left. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import { art } from "../../../theme/art";
  import { getScene, isPast } from "../scene";

  const scene = getScene();
  const { actions, active, phase, wise_men, seat } = $derived(scene.view);
  const count = $derived(scene.guide.actions);
  const whose = $derived.by(() => {
    if (isPast(scene) && active === seat) return t("page-jambo-my-earlier-turn");
    if (seat === null || (scene.editing && scene.me !== active))
      return t("page-jambo-turn-of", { name: scene.names[active] });
    if (active === seat && scene.standIn) return t("page-jambo-bots-turn");
    return t(active === seat ? "page-jambo-my-turn" : "page-jambo-rivals-turn");
  });
</script>

<div class="turn">
  <strong>
    {whose}
  </strong>
  <span
    class="markers"
    role="img"
    aria-label={t("page-jambo-actions", { left: actions, count })}
    title={t("page-jambo-actions", { left: actions, count })}
  >
    {#each { length: count }, marker (marker)}<img
        class={{ spent: marker >= actions }}
        src={art("jambo/action")}
        alt=""
      />{/each}
  </span>
  <span class="chips">
    <span class="chip">{t(phase === "play" ? "page-jambo-phase-play" : "page-jambo-phase-draw")}</span>
    {#if wise_men}<span class="chip wise" title={t("jambo-effect-wise-man")}>
        {t("page-jambo-wise-men", { count: wise_men })}
      </span>{/if}
    {#if scene.guide.last_turn}<span class="chip last">{t("page-jambo-last-turn")}</span>{/if}
  </span>
</div>

<style>
  .turn {
    display: grid;
    grid-template: "whose chips" "markers chips" / 7.6em auto;
    gap: 0.15em 0.5em;
    align-items: center;
    justify-content: start;
  }
  strong {
    grid-area: whose;
    font-size: 0.85em;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .markers {
    display: flex;
    grid-area: markers;
    min-width: 0;
  }
  img {
    width: 1.5em;
    min-width: 0;
    transition:
      scale var(--slow),
      opacity var(--slow);
  }
  .spent {
    filter: grayscale(1);
    opacity: 0.3;
    scale: 0.75;
  }
  .chips {
    display: grid;
    grid-area: chips;
    gap: 2px;
  }
  .chip {
    padding: 0 0.6em;
    border-radius: 1em;
    background: var(--sunken);
    font-size: max(11px, 0.72em);
    font-weight: 600;
    line-height: 1.5;
    text-align: center;
    white-space: nowrap;
  }
  .wise {
    background: var(--forest);
    color: #fff;
  }
  .last {
    background: var(--red);
    color: #fff;
  }
  @container stage (width < 820px) or (height < 460px) {
    .turn {
      grid-template: "whose chips markers" / minmax(0, auto) 1fr minmax(0, auto);
    }
    .chips {
      display: flex;
      flex-wrap: wrap;
    }
    img {
      width: 1.35em;
    }
  }
</style>
