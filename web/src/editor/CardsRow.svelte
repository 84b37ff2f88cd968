<!-- A pile of cards: a touch takes one out, and the picker adds more. -->
<script lang="ts">
  import Button from "../controls/Button.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import Icon from "../controls/Icon.svelte";
  import type { GameModule } from "../table/contract";
  import type { CardsField } from "../table/editing";
  import { cardName, joined, t } from "../text/wording";
  import CardPicker from "./CardPicker.svelte";
  import type { Workbench } from "./workbench.svelte";

  interface Props {
    field: CardsField;
    module: GameModule;
    bench: Workbench;
    onchange: (cards: string[]) => void;
  }

  let { field, module, bench, onchange }: Props = $props();
  const game = $derived(bench.draft.game);
  const guide = $derived(bench.possible.seen.guide);
  /** The cards that were picked since the picker opened, or null while it is shut. */
  let added = $state<string[] | null>(null);

  function add(card: string) {
    added?.push(card);
    onchange([...field.value, card]);
    if (!field.among.length) added = null;
  }
</script>

<div role="group" aria-label={field.label}>
  <span class="caption">{field.label}</span>
  <ul>
    {#each field.value as card, place (place)}
      {const label = $derived(t("page-editor-remove-card", { name: cardName(game, card) }))}
      <li>
        <button
          class="card"
          aria-label={label}
          title={label}
          onclick={() => onchange(field.value.toSpliced(place, 1))}
        >
          <module.CardPortrait {card} {guide} />
          <span class="cross"><Icon name="close" /></span>
        </button>
      </li>
    {/each}
    <li>
      <button class="add" disabled={!field.among.length} onclick={() => (added = [])}>
        <Icon name="plus" />{t("page-editor-add-card")}
      </button>
    </li>
  </ul>
</div>
{#if added}
  <Dialog wide title={field.label} onclose={() => (added = null)}>
    <CardPicker
      {game}
      {module}
      {guide}
      cards={field.among}
      left={field.fromDeck ? bench.left : undefined}
      onpick={add}
    />
    {#snippet actions()}
      <p class="added" role="status">
        {added?.length
          ? t("page-editor-added", { names: joined(added.map((card) => cardName(game, card))) })
          : ""}
      </p>
      <Button kind="primary" onclick={() => (added = null)}>{t("page-editor-picked")}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(68px, 1fr));
    gap: var(--space-2);
  }
  li {
    display: grid;
  }
  .card {
    position: relative;
  }
  .cross {
    position: absolute;
    top: -5px;
    right: -5px;
    display: grid;
    padding: 2px;
    border-radius: 50%;
    background: var(--ink);
    color: var(--cream);
    font-size: 12px;
  }
  .add {
    display: grid;
    place-content: center;
    justify-items: center;
    min-height: 60px;
    border: 1.5px dashed var(--line-strong);
    border-radius: var(--radius-1);
    font-size: var(--text-s);
    font-weight: 600;
  }
  .add:disabled {
    opacity: 0.5;
  }
  .added {
    flex: 1 1 50%;
    align-self: center;
    max-height: 2.8em;
    overflow: hidden;
    font-size: var(--text-s);
  }
</style>
