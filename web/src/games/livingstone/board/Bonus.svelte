<!-- A row's bonus for the most tents, with those who would get it now. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import Token from "../pieces/Token.svelte";
  import { getScene } from "../scene.svelte";

  let { row, bonus }: { row: number; bonus: number } = $props();
  const scene = getScene();
  const leaders = $derived(
    scene.guide.majorities[row - 1].flatMap((points, seat) => (points ? [{ seat, points }] : [])),
  );
  const about = $derived(
    [
      t("page-livingstone-bonus", { row, bonus }),
      ...leaders.map(({ seat, points }) =>
        t("page-livingstone-bonus-share", { player: scene.props.names[seat], points }),
      ),
    ].join(" "),
  );
</script>

<div class="bonus" role="cell" title={about}>
  <b aria-hidden="true">{bonus}</b>
  <span class="leaders">
    {#each leaders as { seat } (seat)}
      <span><Token name="tents/{seat}" /></span>
    {/each}
  </span>
  <span class="visually-hidden">{about}</span>
</div>

<style>
  .bonus {
    --token: 1.45em;
    position: relative;
    display: flex;
    gap: 0.3em;
    align-items: center;
    padding-right: 0.4em;
    background: light-dark(#fffdf74d, #00000033);
  }
  b {
    flex: none;
    width: 2.3em;
    padding: 0.15em 0.5em 0.15em 0;
    background: var(--teal);
    clip-path: polygon(0 0, 100% 0, 82% 50%, 100% 100%, 0 100%);
    color: var(--cream);
    line-height: 1.25;
    text-align: center;
  }
  .leaders {
    display: flex;
    min-width: 0;
  }
  .leaders > :not(:last-child) {
    min-width: 0;
  }
  @container stage (width < 640px) or (height < 520px) or (orientation: portrait) {
    .bonus {
      --token: 1.05em;
      gap: 0;
      padding-right: 1px;
    }
    b {
      width: 1.9em;
      padding-right: 0.35em;
      font-size: 0.85em;
      line-height: 1.05;
    }
  }
</style>
