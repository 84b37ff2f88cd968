<!-- A form that is sent once at a time, and that says why it was refused. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { explain } from "../api/request";
  import Button from "../controls/Button.svelte";

  interface Props {
    /** The label of its button. */
    action: string;
    danger?: boolean;
    send: () => Promise<unknown>;
    children: Snippet;
  }

  let { action, danger = false, send, children }: Props = $props();
  let busy = $state(false);
  let problem = $state("");

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (busy) return;
    [busy, problem] = [true, ""];
    try {
      await send();
    } catch (error) {
      problem = explain(error);
    } finally {
      busy = false;
    }
  }
</script>

<form class="stack" method="post" {onsubmit}>
  {@render children()}
  {#if problem}<p role="alert">{problem}</p>{/if}
  <Button type="submit" kind={danger ? "danger" : "primary"} aria-disabled={busy}>{action}</Button>
</form>

<style>
  p {
    color: var(--bad);
    font-weight: 600;
  }
</style>
