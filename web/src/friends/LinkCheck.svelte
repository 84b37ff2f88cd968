<!-- Shows a table once it is settled whose seat this tab holds. A link to someone else's seat asks first. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import { declineOtherSeat, settleSeat, takeOtherSeat } from "../api/personal-link";
  import type { TableState } from "../api/schema";
  import Button from "../controls/Button.svelte";
  import MessageScreen from "../controls/MessageScreen.svelte";
  import { t } from "../text/wording";

  let { id, children }: { id: string; children: Snippet } = $props();

  const RETRY_MS = 2000;
  let stage = $state<"checking" | "unreachable" | "settled">("checking");
  let other = $state.raw<TableState | null>(null);

  onMount(() => {
    let left = false;
    async function check() {
      if (left) return;
      try {
        other = await settleSeat(id);
        stage = "settled";
      } catch {
        stage = "unreachable";
        setTimeout(check, RETRY_MS);
      }
    }
    check();
    return () => (left = true);
  });

  function choose(act: (id: string) => void) {
    act(id);
    other = null;
  }

  function nameAt({ seat, seats }: TableState): string {
    return seat === null ? t("page-host") : (seats[seat].name ?? t("page-player", { number: seat + 1 }));
  }
</script>

{#if stage !== "settled"}
  <MessageScreen patient title={t(stage === "checking" ? "page-loading" : "page-reconnecting")} />
{:else if other}
  {const name = $derived(nameAt(other))}
  <MessageScreen title={t("page-other-seat-title", { name })} text={t("page-other-seat-text", { name })}>
    <Button kind="primary" onclick={() => choose(declineOtherSeat)}>{t("page-other-seat-stay")}</Button>
    <Button onclick={() => choose(takeOtherSeat)}>{t("page-other-seat-take", { name })}</Button>
  </MessageScreen>
{:else}
  {@render children()}
{/if}
