<!-- What a rival may have done: keys, and cards to pick by picture or by a few letters. -->
<script lang="ts">
  import type { EntryChoice, NotebookState } from "../api/schema";
  import CardPicker from "../editor/CardPicker.svelte";
  import type { GameModule } from "../table/contract";
  import { t } from "../text/wording";
  import { art } from "../theme/art";
  import Key from "./Key.svelte";

  interface Props {
    module: GameModule;
    state: NotebookState;
    choices: readonly EntryChoice[];
    onchoose: (choice: EntryChoice) => void;
  }

  let { module, state, choices, onchoose }: Props = $props();
  const cards = $derived(choices.filter(({ card }) => card));
</script>

<div class={["keys", { none: cards.length === choices.length }]}>
  {#each choices.filter(({ card }) => !card) as choice (choice)}
    {const words = $derived(t(choice.words.code, choice.words.values))}
    {#if choice.die && module.Die}
      <Key bare aria-label={words} onclick={() => onchoose(choice)}><module.Die face={choice.die} /></Key>
    {:else}
      <Key onclick={() => onchoose(choice)}>
        {#if choice.picture}<img src={art(choice.picture)} alt="" />{/if}{words}
      </Key>
    {/if}
  {/each}
</div>
{#if cards.length}
  <CardPicker
    game={state.game}
    {module}
    guide={state.guide}
    cards={cards.map(({ card }) => card!)}
    onpick={(picked) => onchoose(cards.find(({ card }) => card === picked)!)}
  />
{/if}

<style>
  .keys {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .none {
    display: none;
  }
</style>
