<!-- A line of text to fill in, with its label. A password can be shown while it is typed. -->
<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";
  import Button from "../controls/Button.svelte";
  import { t } from "../text/wording";

  interface Props extends HTMLInputAttributes {
    label: string;
    note?: string;
    password?: boolean;
    value: string;
  }

  let { label, note, password = false, value = $bindable(), ...rest }: Props = $props();
  const id = $props.id();
  let shown = $state(false);
</script>

<div>
  <label class="caption" for={id}>{label}</label>
  <div class="row">
    <input
      {id}
      type={password && !shown ? "password" : "text"}
      autocapitalize={password ? "none" : undefined}
      spellcheck="false"
      required
      aria-describedby={note && `${id}-note`}
      {...rest}
      bind:value
    />
    {#if password}
      <Button icon="eye" label={t("page-club-show")} aria-pressed={shown} onclick={() => (shown = !shown)} />
    {/if}
  </div>
  {#if note}<p class="note" id="{id}-note">{note}</p>{/if}
</div>

<style>
  .row {
    display: flex;
    gap: var(--space-2);
  }
  .row input {
    flex: 1;
    width: 0;
    min-height: var(--touch);
  }
  .note {
    margin-top: 6px;
  }
</style>
