<!-- Asks an organiser why a game is to count for nothing. -->
<script lang="ts">
  import { asMe } from "../../api/club.svelte";
  import { explain } from "../../api/request";
  import Button from "../../controls/Button.svelte";
  import Dialog from "../../controls/Dialog.svelte";
  import { t } from "../../text/wording";

  let { id, ondone, onclose }: { id: string; ondone: () => void; onclose: () => void } = $props();

  const form = $props.id();
  let reason = $state("");
  let problem = $state("");

  function submit(event: SubmitEvent) {
    event.preventDefault();
    asMe("POST", `/results/${id}/void`, { body: { reason } }).then(
      ondone,
      (error) => (problem = explain(error)),
    );
  }
</script>

<Dialog title={t("page-ratings-void-title")} {onclose}>
  <form id={form} class="stack" onsubmit={submit}>
    <p>{t("page-ratings-void-text")}</p>
    <label>
      <span class="caption">{t("page-ratings-void-reason")}</span>
      <input type="text" maxlength="200" bind:value={reason} />
    </label>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  </form>
  {#snippet actions()}
    <Button onclick={onclose}>{t("page-cancel")}</Button>
    <Button kind="danger" type="submit" {form}>{t("page-ratings-void-yes")}</Button>
  {/snippet}
</Dialog>

<style>
  input {
    width: 100%;
  }
  .problem {
    color: var(--bad);
  }
</style>
