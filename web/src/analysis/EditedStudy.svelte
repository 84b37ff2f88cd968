<!-- The position editor, whose result opens as a new study. -->
<script lang="ts">
  import MessageScreen from "../controls/MessageScreen.svelte";
  import Button from "../controls/Button.svelte";
  import { reported, toast } from "../controls/toasts.svelte";
  import type { Start } from "../editor/workbench.svelte";
  import type { Position } from "../table/editing";
  import { openStudy } from "../table/studies";
  import { t } from "../text/wording";

  let { oncancel, ...start }: Start & { names?: string[]; oncancel: () => void } = $props();

  async function open(position: Position) {
    await openStudy({ position: { ...position }, keep: true });
    if (position.players.some(({ hand, hand_size }) => hand_size > hand.length)) {
      toast(t("page-analysis-dealt"));
    }
  }
</script>

{#await import("../editor/PositionEditor.svelte") then { default: PositionEditor }}
  <PositionEditor {...start} ondone={(position) => reported(open(position))} {oncancel} />
{:catch}
  <MessageScreen title={t("page-analysis")} text={t("page-unreachable")}>
    <Button kind="primary" onclick={oncancel}>{t("page-close")}</Button>
  </MessageScreen>
{/await}
