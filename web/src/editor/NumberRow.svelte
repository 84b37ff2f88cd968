<!-- A number that is stepped or typed, with its picture and name. -->
<script lang="ts">
  import type { Component } from "svelte";
  import Button from "../controls/Button.svelte";
  import type { NumberField } from "../table/editing";
  import { t } from "../text/wording";
  import { art } from "../theme/art";

  let { field, onchange }: { field: NumberField; onchange: (value: number) => void } = $props();
  const { label, picture, value, least, most } = $derived(field);
  const id = $props.id();
  const set = (wanted: number) => onchange(Math.min(most, Math.max(least, wanted)));

  /** On the way to 12, a 1 is no change that anyone meant, so only leaving the field or Enter counts. */
  function read({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (/^\d+$/.test(input.value.trim())) set(Number(input.value));
    input.value = String(value);
  }
</script>

<div class="row" data-repeats>
  <span class="picture">
    {#if typeof picture === "string"}
      <img src={art(picture)} alt="" />
    {:else if picture}
      {const Drawing = $derived(picture.Drawing as unknown as Component)}
      <Drawing {...picture.props} />
    {/if}
  </span>
  <label for={id}>{label}</label>
  <Button
    size="small"
    icon="minus"
    label={t("page-editor-fewer", { label })}
    aria-disabled={value <= least}
    onclick={() => set(value - 1)}
  />
  <input
    {id}
    type="text"
    inputmode="numeric"
    maxlength="6"
    autocomplete="off"
    {value}
    onfocus={(event) => event.currentTarget.select()}
    onchange={read}
  />
  <Button
    size="small"
    icon="plus"
    label={t("page-editor-more", { label })}
    aria-disabled={value >= most}
    onclick={() => set(value + 1)}
  />
</div>

<style>
  .row {
    --die: 30px;
    display: grid;
    grid-template-columns: 32px minmax(0, 1fr) auto 3.6em auto;
    gap: 6px;
    align-items: center;
  }
  .picture {
    display: grid;
    place-items: center;
  }
  img {
    width: 32px;
    height: 32px;
    object-fit: contain;
  }
  label {
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 1.15;
  }
  .row input {
    min-height: 36px;
    padding: 0;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    text-align: center;
  }
</style>
