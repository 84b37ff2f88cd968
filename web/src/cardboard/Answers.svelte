<!-- Asks for what came with a move: cards, dice, stones, or an amount at the end. -->
<script lang="ts">
  import type { NotebookQuestion, NotebookState } from "../api/schema";
  import CardPicker from "../editor/CardPicker.svelte";
  import { manifestOf } from "../games/registry";
  import type { GameModule } from "../table/contract";
  import { t } from "../text/wording";
  import { art } from "../theme/art";
  import Key from "./Key.svelte";
  import { factText, nameIn } from "./words";

  interface Props {
    module: GameModule;
    notebook: NotebookState;
    question: NotebookQuestion;
    names: string[];
    onanswer: (names: string[]) => Promise<void>;
  }

  let { module, notebook, question, names, onanswer }: Props = $props();
  let picked = $state<string[]>([]);

  const { game, guide } = $derived(notebook);
  const { word, count, about, options, likely } = $derived(question);
  const isOfCards = $derived(word === "cards" || word === "shows");
  const left = $derived(
    Object.keys(options).filter((name) => options[name] > picked.filter((each) => each === name).length),
  );
  const title = $derived(
    t(`page-follow-ask-${word === "cards" && !notebook.view ? "hand" : word}`, {
      count,
      player: names[about ?? 0],
    }),
  );

  async function pick(name: string) {
    if (picked.length === count) return;
    picked.push(name);
    if (picked.length < count) return;
    await onanswer([...picked]);
    // If it was refused, the question is still here.
    picked.pop();
  }
</script>

{#snippet face(name: string)}
  {#if word === "roll" && module.Die}
    <module.Die face={Number(name)} />
  {:else if word === "stones"}
    <img src={art(manifestOf(game).picturesOfValue(word, name)[0])} alt="" />
  {:else}
    {nameIn(game, word, name)}
  {/if}
{/snippet}

{#snippet tray()}
  {#if count > 1}
    <div class={["row", "picked", { cards: isOfCards }]}>
      {#each { length: count }, place}
        {#if place < picked.length}
          <button
            aria-label={t("page-follow-unpick", { name: nameIn(game, word, picked[place]) })}
            onclick={() => picked.splice(place, 1)}
          >
            {#if isOfCards}<module.CardPortrait card={picked[place]} {guide} />{:else}{@render face(
                picked[place],
              )}{/if}
          </button>
        {:else}
          <span></span>
        {/if}
      {/each}
    </div>
  {/if}
{/snippet}

<h2>{title}</h2>
{#if likely.length && count > 1}
  <div class="row likely">
    {#each likely as handful (handful)}
      <Key aria-label={factText(game, word, handful)} onclick={() => onanswer(handful)}>
        {#each new Set(handful) as name (name)}
          {const copies = $derived(handful.filter((each) => each === name).length)}
          {copies > 1 ? copies : ""}{@render face(name)}
        {/each}
      </Key>
    {/each}
  </div>
  <p class="note">{t("page-follow-one-by-one")}</p>
{/if}
{#if isOfCards}
  <CardPicker {game} {module} {guide} cards={left} onpick={pick} />
  {@render tray()}
{:else}
  {@render tray()}
  <div class="row" data-repeats={count > 1 || undefined}>
    {#each Object.keys(options) as name (name)}
      <Key
        bare={word === "roll" && !!module.Die}
        aria-label={nameIn(game, word, name)}
        disabled={!left.includes(name)}
        onclick={() => pick(name)}
      >
        {@render face(name)}
      </Key>
    {/each}
  </div>
{/if}

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .picked {
    --die: 28px;
    gap: 4px;
  }
  .picked > * {
    flex: none;
    width: 28px;
    min-height: 28px;
    border-radius: var(--radius-1);
  }
  .picked img {
    width: 100%;
  }
  .cards {
    position: sticky;
    bottom: 0;
    z-index: 2;
    justify-content: center;
    margin: 0 calc(-1 * var(--space-2)) calc(-1 * var(--space-2));
    padding: var(--space-2);
    background: var(--surface);
    box-shadow: var(--shadow-2);
  }
  .cards > * {
    width: 48px;
    min-height: 66px;
  }
  span {
    border: 2px dashed var(--line-strong);
  }
</style>
