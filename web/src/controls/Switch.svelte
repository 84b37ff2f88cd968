<!-- A setting that is on or off. -->
<script lang="ts">
  interface Props {
    label: string;
    note?: string;
    disabled?: boolean;
    checked: boolean;
  }

  let { label, note, disabled = false, checked = $bindable() }: Props = $props();
</script>

<label>
  <span>
    <b>{label}</b>
    {#if note}<span class="note">{note}</span>{/if}
  </span>
  <input type="checkbox" role="switch" {disabled} bind:checked />
</label>

<style>
  label {
    display: flex;
    gap: var(--space-4);
    align-items: center;
    justify-content: space-between;
    min-height: 32px;
  }
  b {
    display: block;
    font-size: var(--text-s);
    font-weight: 600;
  }
  input {
    flex: none;
    width: 48px;
    height: 28px;
    margin: 0;
    border-radius: 14px;
    appearance: none;
    background: radial-gradient(circle, var(--raised) 10.5px, transparent 11px) 0 0 / 28px no-repeat
      var(--line-strong);
    cursor: pointer;
    transition: background var(--quick);
  }
  input:checked {
    background-color: var(--chosen);
    background-position: 20px 0;
  }
  input:disabled {
    cursor: default;
    opacity: 0.4;
  }
</style>
