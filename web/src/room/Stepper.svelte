<!-- Steps through the game's moves. -->
<script lang="ts">
  import Button from "../controls/Button.svelte";
  import { t } from "../text/wording";
  import type { TableClient } from "../table/client.svelte";

  let { client }: { client: TableClient } = $props();

  const playback = $derived(client.playback);
  const atStart = $derived(playback.at === 0);
  const atEnd = $derived(playback.at === playback.latest);
</script>

<!-- Not `disabled`, which would drop the keyboard's focus at either end. -->
<div data-repeats role="group" aria-label={t("page-step-through")}>
  <Button
    kind="quiet"
    icon="first"
    label={t("page-step-first")}
    aria-disabled={atStart}
    onclick={() => playback.goTo(0)}
  />
  <Button
    kind="quiet"
    icon="back"
    label={t("page-step-back")}
    aria-disabled={atStart}
    onclick={() => playback.step(-1)}
  />
  <span>
    {playback.following
      ? t("page-move", { number: playback.at })
      : t("page-move-of", { number: playback.at, count: playback.latest })}
  </span>
  <Button
    kind="quiet"
    icon="forward"
    label={t("page-step-forward")}
    aria-disabled={atEnd}
    onclick={() => playback.step(1)}
  />
  <Button
    kind="quiet"
    icon="last"
    label={t("page-step-last")}
    aria-disabled={atEnd}
    onclick={() => playback.skip()}
  />
</div>

<style>
  div {
    display: flex;
    align-items: center;
  }
  span {
    min-width: 76px;
    font-size: var(--text-s);
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
