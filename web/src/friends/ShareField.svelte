<!-- A link or a message, ready to be copied or shared. -->
<script lang="ts">
  import Button from "../controls/Button.svelte";
  import { t } from "../text/wording";
  import { canShare, copy, share } from "./sharing";

  let { label, text, note }: { label: string; text: string; note?: string } = $props();

  const id = $props.id();
  let field: HTMLInputElement;
  let tried = $state<{ text: string; copied: boolean } | null>(null);
  const copied = $derived(tried?.text === text ? tried.copied : null);
</script>

<div>
  <label class="caption" for={id}>{label}</label>
  <div class="row">
    <input {id} type="text" readonly value={text} bind:this={field} onfocus={() => field.select()} />
    <Button
      icon={copied ? "check" : "copy"}
      onclick={async () => (tried = { text, copied: await copy(field) })}
    >
      <span aria-live="polite">{t(copied ? "page-copied" : "page-copy")}</span>
    </Button>
    {#if canShare()}<Button icon="send" label={t("page-share")} onclick={() => share(text)} />{/if}
  </div>
  {#if copied === false}<p class="note" role="alert">{t("page-copy-by-hand")}</p>{/if}
  {#if note}<p class="note">{note}</p>{/if}
</div>

<style>
  .row {
    display: flex;
    gap: var(--space-2);
  }
  input {
    flex: 1;
    width: 0;
    text-overflow: ellipsis;
  }
  .note {
    margin-top: 6px;
  }
</style>
