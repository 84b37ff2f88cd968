<!-- A few options side by side, of which one is chosen. -->
<script lang="ts" generics="Option extends string | number">
  interface Props {
    legend: string;
    /** The legend is only read out. */
    bare?: boolean;
    options: readonly Option[];
    label: (option: Option) => string;
    value: Option;
    note?: string;
  }

  let { legend, bare = false, options, label, value = $bindable(), note }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class={bare ? "visually-hidden" : "caption"}>{legend}</legend>
  <div class="options">
    {#each options as option (option)}
      <label class={{ chosen: option === value }}>
        <input type="radio" {name} checked={option === value} onchange={() => (value = option)} />
        <span class="focus-ring"></span>
        {label(option)}
      </label>
    {/each}
  </div>
  {#if note}<p class="note">{note}</p>{/if}
</fieldset>

<style>
  .options {
    display: flex;
    gap: 2px;
    padding: 3px;
    border-radius: var(--radius-2);
    background: var(--sunken);
  }
  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-height: 38px;
    padding: 2px var(--space-2);
    border-radius: 8px;
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }
  .chosen {
    background: var(--raised);
    box-shadow:
      0 0 0 1.5px var(--chosen),
      var(--shadow-1);
    color: var(--text);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    cursor: pointer;
    opacity: 0;
  }
  .note {
    margin-top: 6px;
  }
</style>
