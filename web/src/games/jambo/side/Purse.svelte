<!-- A player's gold, on its way to the goal. -->
<script lang="ts">
  import { Tween } from "svelte/motion";
  import { t } from "../../../text/wording";
  import { art } from "../../../theme/art";
  import { getScene } from "../scene";

  let { seat }: { seat: number } = $props();
  const scene = getScene();
  const gold = $derived(scene.view.players[seat].gold);
  const goal = $derived(scene.guide.goal_gold);
  const counted = Tween.of(() => gold, { duration: () => scene.pace });
</script>

<div class="purse" role="img" aria-label={t("page-jambo-gold", { gold, goal })}>
  <img src={art("jambo/gold")} alt="" data-place="gold-{seat}" />
  <strong>{Math.round(counted.current)}</strong>
  <span class="track"><span style:width="{Math.min(100, (100 * counted.current) / goal)}%"></span></span>
  <small>{t("page-jambo-goal", { goal })}</small>
</div>

<style>
  .purse {
    display: flex;
    gap: 0.35em;
    align-items: center;
  }
  img {
    width: 1.9em;
  }
  strong {
    min-width: 1.3em;
    font-size: 1.6em;
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }
  .track {
    flex: 1;
    height: 0.6em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--sunken);
    box-shadow: 0 0 0 1px var(--line-strong);
  }
  .track span {
    display: block;
    height: 100%;
    background: linear-gradient(90deg, var(--orange), var(--gold));
  }
  small {
    color: var(--muted);
    font-size: max(11px, 0.75em);
    white-space: nowrap;
  }
  @container stage (width < 820px) or (height < 460px) {
    img {
      width: 1.5em;
    }
    strong {
      font-size: 1.3em;
    }
  }
</style>
