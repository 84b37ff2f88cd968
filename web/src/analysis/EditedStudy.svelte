<!-- The position editor, whose result opens as a new study. -->
<script lang="ts">
  import MessageScreen from "../controls/MessageScreen.svelte";
  import Button from "../controls/Button.svelte";
  import { reported } from "../controls/toasts.svelte";
  import type { Start } from "../editor/workbench.svelte";
  import { openStudy } from "../table/studies";
  import { t } from "../text/wording";

  let { oncancel, ...start }: Start & { names?: string[]; oncancel: () => void } = $props();
</script>

{#await import("../editor/PositionEditor.svelte") then { default: PositionEditor }}
  <PositionEditor
    {...start}
    ondone={(position) => reported(openStudy({ position: { ...position }, keep: true }))}
    {oncancel}
  />
{:catch}
  <MessageScreen title={t("page-analysis")} text={t("page-unreachable")}>
    <Button kind="primary" onclick={oncancel}>{t("page-close")}</Button>
  </MessageScreen>
{/await}
