<!-- Asks for a hint, by a press or by the H key. The first one is confirmed, since it marks the record. -->
<script lang="ts">
  import Button from "../controls/Button.svelte";
  import type { Question } from "../controls/Confirm.svelte";
  import { isShortcut } from "../controls/shortcuts";
  import type { CoachedClient } from "./client.svelte";
  import { t } from "../text/wording";

  let { client, ask, roomy }: { client: CoachedClient; ask: (question: Question) => void; roomy: boolean } =
    $props();
  const hints = $derived(client.hints);

  function onclick() {
    if (!hints.mayAsk) return;
    if (client.table.assisted) return void hints.ask();
    ask({
      title: t("page-coach-hint-title"),
      text: t("page-coach-hint-warning"),
      yes: t("page-coach-hint-yes"),
      mild: true,
      act: () => hints.ask(),
    });
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === "h" && isShortcut(event)) onclick();
  }
</script>

<svelte:window {onkeydown} />

{#snippet name()}{t("page-coach-hint")}{/snippet}

<!-- Not `disabled`, which would drop the keyboard's focus. -->
<Button
  kind="quiet"
  icon="bulb"
  label={roomy ? undefined : t("page-coach-hint")}
  children={roomy ? name : undefined}
  aria-keyshortcuts="H"
  aria-disabled={!hints.mayAsk}
  {onclick}
/>
