<!-- All that is known of one player, in words; and the hand, once it is open. -->
<script lang="ts">
  import Dialog from "../../../controls/Dialog.svelte";
  import { t } from "../../../text/wording";
  import { rowBonuses, stacked } from "../counting";
  import CardRow from "../pieces/CardRow.svelte";
  import Token from "../pieces/Token.svelte";
  import { sitting } from "../sitting.svelte";
  import { factsOf } from "./facts";

  let { seat, onclose }: { seat: number; onclose: () => void } = $props();
  const table = sitting();
  const { score, money, chest, tents, gems, cards } = $derived(factsOf(table, seat));
  const die = $derived(table.view.players[seat].last_die);
  const hand = $derived(table.props.hands?.[seat] ?? table.view.players[seat].hand ?? []);
</script>

<Dialog title={table.props.names[seat]} {onclose}>
  <ul>
    {#each [score, money, chest, tents, ...gems, cards] as { token, label } (token)}
      <li><Token name={token} />{label}</li>
    {/each}
  </ul>
  <CardRow stacks={stacked(hand)} />
  {#if !table.view.result}
    <ul class="round">
      <li>{t("page-livingstone-bonus-now", { points: rowBonuses(table.guide, seat) })}</li>
      <li>{die ? t("page-livingstone-last-die", { die }) : t("page-livingstone-no-die-yet")}</li>
      {#if !table.guide.in_round[seat]}<li>{t("page-livingstone-done-about")}</li>{/if}
      {#if table.view.starter === seat}<li>{t("page-livingstone-starter")}</li>{/if}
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
