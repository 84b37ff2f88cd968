<!-- Edits a title or a comment. Closing it saves too, so that nothing typed is lost. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { explain } from "../api/request";
  import Button from "../controls/Button.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import { t } from "../text/wording";

  interface Props {
    title: string;
    label: string;
    text: string;
    longest: number;
    /** It may have several lines. */
    long?: boolean;
    save: (text: string) => Promise<unknown>;
    onclose: () => void;
  }

  let { title, label, text, longest, long = false, save, onclose }: Props = $props();

  const id = $props.id();
  let typed = $state(untrack(() => text));
  let problem = $state("");
  // Escape has closed the browser's dialog before a failure is known, so it is then opened anew.
  let failures = $state(0);
  let saving = false;

  async function finish(event?: SubmitEvent) {
    event?.preventDefault();
    if (saving) return;
    saving = true;
    try {
      if (typed !== text) await save(typed);
      onclose();
    } catch (error) {
      problem = explain(error);
      failures += 1;
    }
    saving = false;
  }
</script>

{#key failures}
  <Dialog {title} onclose={() => finish()}>
    <form {id} onsubmit={finish}>
      <label class="caption" for="{id}-text">{label}</label>
      {#if long}
        <textarea id="{id}-text" data-autofocus maxlength={longest} bind:value={typed}></textarea>
      {:else}
        <input id="{id}-text" type="text" data-autofocus maxlength={longest} bind:value={typed} />
      {/if}
    </form>
    {#snippet actions()}
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
      <Button onclick={onclose}>{t("page-cancel")}</Button>
      <Button kind="primary" type="submit" form={id}>{t("page-analysis-save")}</Button>
    {/snippet}
  </Dialog>
{/key}

<style>
  input,
  textarea {
    display: block;
    width: 100%;
  }
  textarea {
    height: clamp(72px, 24dvh, 200px);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-2);
    background: var(--raised);
    color: inherit;
    font: inherit;
    resize: vertical;
  }
  .problem {
    width: 100%;
    color: var(--bad);
  }
</style>
