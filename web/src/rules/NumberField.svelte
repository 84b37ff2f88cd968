<!-- One number. It lights up when it differs from the standard, which it then shows. -->
<script lang="ts">
  import type { Range } from "../api/schema";
  import { t } from "../text/wording";
  import { isWithin, type Typed, type Value } from "./values";

  interface Props {
    label: string;
    /** Stands above the field. */
    caption?: string;
    range: Range;
    standard: Value | undefined;
    value: Value;
  }

  let { label, caption, range, standard, value = $bindable() }: Props = $props();
  const id = $props.id();

  const changed = $derived(value !== standard);
  // "00" stays as it is typed, since it may be on its way from 100 to 200.
  const read = (text: string) => (/^(0|[1-9]\d*)$/.test(text) ? Number(text) : text);
</script>

<label>
  {#if caption}<span class="above">{caption}</span>{/if}
  <input
    type="text"
    inputmode="numeric"
    autocomplete="off"
    maxlength="6"
    class={{ changed }}
    aria-label={label}
    aria-describedby={changed ? id : undefined}
    aria-invalid={!isWithin(value as Typed, range)}
    data-allowed={t("not-in-range", { where: label, ...range })}
    onfocus={(event) => event.currentTarget.select()}
    bind:value={() => `${value}`, (text) => (value = read(text))}
  />
  {#if changed}
    <span class="was" {id}>
      {standard === undefined ? t("page-values-new") : t("page-values-was", { standard })}
    </span>
  {/if}
</label>

<style>
  label {
    position: relative;
    display: grid;
    flex: none;
    justify-items: center;
  }
  .above {
    color: var(--muted);
    font-size: var(--text-xs);
  }
  label input[type="text"] {
    width: 54px;
    padding: 0;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    scroll-margin-block: var(--space-6);
    text-align: center;
  }
  label input[type="text"].changed {
    border-color: var(--lit);
    background: var(--lit-wash);
  }
  label input[type="text"][aria-invalid="true"] {
    border: 2px dashed var(--bad);
    background: var(--raised);
    color: var(--bad);
  }
  .was {
    position: absolute;
    bottom: -7px;
    padding-inline: 5px;
    border-radius: 7px;
    background: var(--gold);
    color: var(--ink);
    font-size: 0.6875rem;
    font-weight: 600;
    line-height: 14px;
    white-space: nowrap;
  }
</style>
