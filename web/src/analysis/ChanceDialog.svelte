<!-- Picks the dice, stones or cards of one move. The last pick settles it, and the rest can be left to chance. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { ChanceOption, NodeFall } from "../api/schema";
  import Button from "../controls/Button.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import CardPicker from "../editor/CardPicker.svelte";
  import type { GameModule } from "../table/contract";
  import { capitalised, t } from "../text/wording";
  import { filled, leftOf } from "./picks";
  import Piece from "./Piece.svelte";
  import { chanceText, pieceName } from "./words";

  interface Props {
    game: string;
    module: GameModule;
    guide: unknown;
    options: ChanceOption[];
    onchoose: (chance: NodeFall[]) => void;
    onclose: () => void;
  }

  let { game, module, guide, options, onchoose, onclose }: Props = $props();

  const isFixed = ({ pool }: ChanceOption) => !Object.keys(pool).length;
  const picks = $state(untrack(() => options.map((option) => (isFixed(option) ? [...option.items] : []))));
  const open = $derived(options.findIndex(({ items }, place) => picks[place].length < items.length));
  const { kind, pool } = $derived(options.at(open)!);
  const left = $derived(leftOf(pool, picks.at(open)!));
  const offered = $derived(Object.keys(pool).filter((item) => left[item] > 0));
  const nameOf = (kind: string, item: string) => capitalised(pieceName(game, kind, item));

  function pick(item: string) {
    picks[open].push(item);
    if (open < 0) finish();
  }

  function finish() {
    const all = options.map(({ kind, pool, items }, place) => ({
      kind,
      items: filled(kind, pool, picks[place], items.length),
    }));
    onchoose(all);
  }
</script>

<Dialog title={t("page-analysis-choose", { kind })} wide={kind === "cards"} {onclose}>
  <div class="stack">
    <p class="note">{t("page-analysis-fell", { pieces: chanceText(game, options) })}</p>
    {#if options.flatMap(({ items }) => items).length > 1}
      <ol class={kind} aria-label={t("page-analysis-picked")}>
        {#each options as option, place (place)}
          {#each option.items.keys() as slot (slot)}
            {const item = $derived(picks[place][slot])}
            <li class={{ empty: !item }}>
              {#if item}
                <button
                  aria-label={t("page-analysis-put-back", { piece: nameOf(option.kind, item) })}
                  disabled={isFixed(option)}
                  onclick={() => picks[place].splice(slot, 1)}
                >
                  <Piece {game} {module} {guide} kind={option.kind} {item} />
                </button>
              {/if}
            </li>
          {/each}
        {/each}
      </ol>
    {/if}
    {#if kind === "cards"}
      <CardPicker {game} {module} {guide} cards={offered} {left} onpick={pick} />
    {:else}
      <div class="pool" data-repeats>
        {#each Object.keys(pool) as item (item)}
          <button aria-label={nameOf(kind, item)} disabled={!left[item]} onclick={() => pick(item)}>
            <Piece {game} {module} {guide} {kind} {item} />
            {#if kind === "stones"}<small>{t("page-editor-cards-left", { count: left[item] })}</small>{/if}
          </button>
        {/each}
      </div>
    {/if}
  </div>
  {#snippet actions()}
    <Button onclick={onclose}>{t("page-analysis-keep-fall")}</Button>
    <Button icon="repeat" onclick={finish}>
      {t(picks.some(({ length }) => length) ? "page-analysis-rest-falls" : "page-analysis-fall-again")}
    </Button>
  {/snippet}
</Dialog>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    isolation: isolate;
  }
  li {
    width: 40px;
    min-height: 40px;
  }
  .cards li {
    width: 62px;
    min-height: 68px;
  }
  .empty {
    border: 2px dashed var(--line-strong);
    border-radius: var(--radius-2);
  }
  li button {
    display: block;
    width: 100%;
  }
  .pool {
    display: grid;
    grid-auto-columns: minmax(0, 68px);
    grid-auto-flow: column;
    gap: 6px;
  }
  .pool button {
    padding: 5px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-2);
    background: var(--raised);
    box-shadow: var(--shadow-1);
  }
  .pool button:disabled {
    opacity: 0.4;
  }
  small {
    display: block;
    color: var(--muted);
    font-size: var(--text-xs);
    line-height: 1.1;
  }
</style>
