<!-- All that is known of one player, in words; and the hand, once it is open. -->
<script lang="ts">
  import Dialog from "../../../controls/Dialog.svelte";
  import { t } from "../../../text/wording";
  import { rowBonuses, stacked } from "../counting";
  import CardRow from "../pieces/CardRow.svelte";
  import Token from "../pieces/Token.svelte";
  import { getScene } from "../scene.svelte";
  import { factsOf } from "./facts";

  let { seat, onclose }: { seat: number; onclose: () => void } = $props();
  const scene = getScene();
  const { score, money, chest, tents, gems, cards } = $derived(factsOf(scene, seat));
  const die = $derived(scene.view.players[seat].last_die);
  const hand = $derived(scene.props.hands?.[seat] ?? scene.view.players[seat].hand ?? []);
</script>

<Dialog title={scene.props.names[seat]} {onclose}>
  <ul>
    {#each [score, money, chest, tents, ...gems, cards] as { token, label } (token)}
      <li><Token name={token} />{label}</li>
    {/each}
  </ul>
  <CardRow stacks={stacked(hand)} />
  {#if !scene.view.result}
    <ul class="round">
      <li>{t("page-livingstone-bonus-now", { points: rowBonuses(scene.guide, seat) })}</li>
      <li>{die ? t("page-livingstone-last-die", { die }) : t("page-livingstone-no-die-yet")}</li>
      {#if !scene.guide.in_round[seat]}<li>{t("page-livingstone-done-about")}</li>{/if}
      {#if scene.view.starter === seat}<li>{t("page-livingstone-starter")}</li>{/if}
    </ul>
  {/if}
</Dialog>

<style>
  li {
    --token: 1.6em;
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding-block: 3px;
  }
  .round {
    margin-top: var(--space-3);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
    color: var(--muted);
  }
</style>
