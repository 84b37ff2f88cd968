<!-- Starts a study from a new deal, from the position editor, or from a file. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { GameInfo, NewStudy, SavedGame } from "../api/schema";
  import { recall, remember } from "../browser/storage";
  import Button from "../controls/Button.svelte";
  import Choice from "../controls/Choice.svelte";
  import { reported, toast } from "../controls/toasts.svelte";
  import OpenSaved from "../home/OpenSaved.svelte";
  import { ChosenRules } from "../rules/chosen.svelte";
  import RulesChoice from "../rules/RulesChoice.svelte";
  import RulesForm from "../rules/RulesForm.svelte";
  import { openStudy } from "../table/studies";
  import { t } from "../text/wording";
  import { art } from "../theme/art";
  import EditedStudy from "./EditedStudy.svelte";

  let {
    games,
    mostBytes,
    editing = $bindable(),
  }: { games: GameInfo[]; mostBytes: number; editing: boolean } = $props();

  const named = (name: string) => games.find((each) => each.name === name) ?? games[0];
  let rules = $state(untrack(() => new ChosenRules(named(recall("analysis.game", "")))));
  const game = $derived(rules.game);
  let players = $derived(game.default_players);
  const counts = $derived(
    Array.from({ length: game.max_players - game.min_players + 1 }, (_, more) => game.min_players + more),
  );
  let opening = $state(false);
  let pasted = $state("");

  $effect.pre(() => {
    const [chosen, count] = [rules, players];
    untrack(() => chosen.suit(count));
  });

  const open = (source: Partial<NewStudy>) => reported(openStudy(source));

  function pick(name: string) {
    rules = new ChosenRules(named(name));
    remember("analysis.game", name);
  }

  function openSaved({ record, is_study, partly_dealt, hands_left_out: bare }: SavedGame) {
    if (bare.length) toast(t("position-hands-left-out", { seats: bare.map((seat) => seat + 1) }));
    if (partly_dealt) toast(t("page-analysis-dealt"));
    void open({ record, keep: is_study, at: is_study ? 0 : null });
  }
</script>

{#if editing}
  <EditedStudy game={game.name} rules={rules.forTable} {players} oncancel={() => (editing = false)} />
{:else}
  <section aria-label={t("page-analysis-new")}>
    <img src={art(`covers/${game.name}`)} alt="" />
    <div class="stack">
      <p>{t("page-analysis-about")}</p>
      <Choice
        bare
        legend={t("page-analysis-game")}
        options={games.map(({ name }) => name)}
        label={(name) => t(`${name}-title`)}
        bind:value={() => game.name, pick}
      />
      {#if counts.length > 1}
        <Choice legend={t("page-players")} options={counts} label={String} bind:value={players} />
      {/if}
      <RulesChoice bind:rules />
      <div class="ways">
        <Button
          kind="primary"
          icon="play"
          onclick={() => open({ game: game.name, players, rules: rules.forTable })}
        >
          {t("page-analysis-deal")}
        </Button>
        <Button icon="settings" onclick={() => (editing = true)}>{t("page-analysis-set-up")}</Button>
        <Button icon="open" onclick={() => (opening = true)}>{t("page-analysis-open")}</Button>
      </div>
    </div>
  </section>
{/if}
{#if rules.editing}<RulesForm bind:rules />{/if}
{#if opening}
  <OpenSaved {mostBytes} bind:text={pasted} onread={openSaved} onclose={() => (opening = false)} />
{/if}

<style>
  section {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-3);
    background: var(--surface);
    box-shadow: var(--shadow-2);
  }
  img {
    display: block;
    width: 100%;
    aspect-ratio: 16 / 4.5;
    object-fit: cover;
  }
  .stack {
    padding: var(--space-4);
  }
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .ways > :global(*) {
    flex: 1 1 200px;
  }
</style>
