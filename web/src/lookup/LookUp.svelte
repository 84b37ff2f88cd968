<!-- The rules and every card, without leaving the game. -->
<script lang="ts">
  import { gameCatalogue } from "../api/about";
  import Callout from "../controls/Callout.svelte";
  import Choice from "../controls/Choice.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import { loadGame } from "../games/registry";
  import Changes from "../rules/Changes.svelte";
  import { followFigures } from "../text/figures.svelte";
  import { t } from "../text/wording";
  import RuleBook from "./RuleBook.svelte";
  import { fullRules } from "../rules/presets";

  let {
    game,
    rules,
    edition,
    onclose,
  }: { game: string; rules: unknown; edition?: unknown; onclose: () => void } = $props();

  let part = $state("rules");
  let query = $state("");
  // Each frame brings an equal copy of custom rules, which must not load the cards anew.
  const stated = $derived(JSON.stringify(rules));
  const name = $derived(game);
  const number = $derived(edition);

  let inFull = $state.raw<object>();
  // A failure is told where the changed values are listed.
  $effect(
    () =>
      void fullRules(name, JSON.parse(stated), number).then(
        (all) => (inFull = all),
        () => {},
      ),
  );
  followFigures(() => inFull);
</script>

<Dialog wide title={t(`${game}-title`)} {onclose}>
  <div class="look-up">
    <div class="tools">
      <Choice
        bare
        legend={t("page-rules-and-cards")}
        options={["rules", "cards"]}
        label={(option) => t(`page-${option}`)}
        bind:value={part}
      />
      {#if part === "rules"}
        <input
          type="text"
          aria-label={t("page-search-rules")}
          placeholder={t("page-search-rules")}
          bind:value={query}
        />
      {/if}
    </div>
    {#if part === "rules"}
      {#if rules !== "standard"}
        <Callout>
          {typeof rules === "string"
            ? t("page-rules-preset", { preset: t(`${game}-preset-${rules}`) })
            : t("page-rules-custom")}
          {#await Promise.all( [fullRules(name, "standard", number), fullRules(name, JSON.parse(stated), number)] ) then both}
            <Changes {game} standard={both[0]} values={both[1]} />
          {:catch}
            <p role="alert">{t("page-unreachable")}</p>
          {/await}
        </Callout>
      {/if}
      <RuleBook {game} {query} />
    {:else}
      {#await Promise.all( [loadGame(name), fullRules(name, JSON.parse(stated), number), gameCatalogue()] ) then [{ CardList }, values, { games }]}
        <CardList rules={values} guide={games.find((listed) => listed.name === name)!.guide} />
      {:catch}
        <p role="alert">{t("page-unreachable")}</p>
      {/await}
    {/if}
  </div>
</Dialog>

<style>
  .look-up {
    min-height: calc(100dvh - 140px);
  }
  .tools {
    position: sticky;
    top: calc(-1 * var(--space-2));
    z-index: 10;
    display: grid;
    grid-template-columns: minmax(0, 240px) minmax(0, 280px);
    gap: var(--space-2);
    justify-content: space-between;
    margin: calc(-1 * var(--space-2)) -4px var(--space-2);
    padding: var(--space-2) 4px;
    background: var(--surface);
  }
</style>
