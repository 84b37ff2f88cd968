<!-- Which game is on the table, who plays it in what order, and by which values. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { explain, request } from "../api/request";
  import type { GameInfo, NotebookState } from "../api/schema";
  import Button from "../controls/Button.svelte";
  import Choice from "../controls/Choice.svelte";
  import { ChosenRules } from "../rules/chosen.svelte";
  import RulesChoice from "../rules/RulesChoice.svelte";
  import RulesForm from "../rules/RulesForm.svelte";
  import { preferences } from "../settings/preferences.svelte";
  import { t } from "../text/wording";

  interface Props {
    games: GameInfo[];
    longestName: number;
    onbegin: (state: NotebookState) => void;
  }

  let { games, longestName, onbegin }: Props = $props();

  let rules = $state(untrack(() => new ChosenRules(games[0])));
  let names = $state(untrack(() => Array<string>(games[0].default_players).fill("")));
  let seat = $state(0);
  let problem = $state("");
  const game = $derived(rules.game);

  function choose(name: string) {
    rules = new ChosenRules(games.find((each) => each.name === name)!);
    names = Array.from({ length: game.default_players }, (_, place) => names[place] ?? "");
    seat = Math.min(seat, names.length - 1);
  }

  function remove(place: number) {
    names.splice(place, 1);
    if (seat >= place && seat > 0) seat -= 1;
  }

  async function begin(event: SubmitEvent) {
    event.preventDefault();
    const given = names.map((name, place) => (place === seat ? preferences.name : name).trim() || null);
    const body = { game: game.name, names: given, seat, rules: rules.forTable };
    try {
      onbegin(await request<NotebookState>("POST", "/cardboard", { body }));
    } catch (error) {
      problem = explain(error);
    }
  }
</script>

<form class="stack" onsubmit={begin}>
  <Choice
    bare
    legend={t("page-follow-game")}
    options={games.map(({ name }) => name)}
    label={(name) => t(`${name}-title`)}
    bind:value={() => game.name, choose}
  />
  <fieldset>
    <legend class="caption">{t("page-follow-players")}</legend>
    {#each names.keys() as place (place)}
      {const number = $derived(place + 1)}
      <div class="player">
        <b style:background="var(--player-{place})" aria-hidden="true"></b>
        {#if place === seat}
          <span>{t("page-you")}</span>
        {:else}
          <input
            type="text"
            aria-label={t("page-player", { number })}
            placeholder={t("page-player", { number })}
            maxlength={longestName}
            autocomplete="off"
            bind:value={names[place]}
          />
        {/if}
        <label>
          <input
            type="radio"
            value={place}
            aria-label={t("page-follow-is-me", { number })}
            bind:group={seat}
          />
          {t("page-follow-me")}
        </label>
        {#if names.length > game.min_players}
          <Button
            kind="quiet"
            icon="close"
            label={t("page-follow-remove-player", { number })}
            onclick={() => remove(place)}
          />
        {/if}
      </div>
    {/each}
  </fieldset>
  {#if names.length < game.max_players}
    <Button size="small" icon="plus" onclick={() => names.push("")}>{t("page-follow-add-player")}</Button>
  {/if}
  <RulesChoice bind:rules />
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <Button kind="primary" size="large" type="submit">{t("page-start")}</Button>
</form>
{#if rules.editing}<RulesForm bind:rules />{/if}

<style>
  .player,
  label {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: var(--touch);
  }
  .player {
    margin-top: var(--space-1);
  }
  b {
    flex: none;
    width: 14px;
    height: 14px;
    border-radius: 50%;
  }
  span,
  [type="text"] {
    flex: 1;
    min-width: 0;
  }
  span {
    font-weight: 700;
  }
  [type="radio"] {
    width: 24px;
    height: 24px;
    accent-color: var(--accent);
  }
  .problem {
    color: var(--bad);
  }
</style>
