<!-- Chooses the game, its players, its rules and its clock. -->
<script lang="ts">
  import type { GameInfo } from "../../api/schema";
  import ClockChoice from "../../clocks/ClockChoice.svelte";
  import Choice from "../../controls/Choice.svelte";
  import { usualPreset } from "../../rules/usual";
  import { t } from "../../text/wording";
  import { rememberGame, usualTerms, type FullTerms } from "./terms";

  interface Props {
    games: GameInfo[];
    terms: FullTerms;
    /** As in a challenge. */
    forTwo?: boolean;
  }

  let { games, terms = $bindable(), forTwo = false }: Props = $props();

  const game = $derived(games.find(({ name }) => name === terms.game)!);
  const counts = $derived(
    Array.from({ length: game.max_players - game.min_players + 1 }, (_, more) => game.min_players + more),
  );
  const presets = $derived(Object.keys(game.presets));

  function chooseGame(name: string) {
    const { players, rules } = usualTerms(
      games.find((each) => each.name === name)!,
      forTwo ? 2 : undefined,
    );
    terms = { ...terms, game: name, players, rules };
    rememberGame(name);
  }

  /** The rules follow the number of players, unless others than the usual ones were chosen. */
  function choosePlayers(players: number) {
    const isUsual = terms.rules === usualPreset(game, terms.players);
    terms = { ...terms, players, rules: isUsual ? usualPreset(game, players) : terms.rules };
  }
</script>

<Choice
  legend={t("page-lobby-game")}
  options={games.map(({ name }) => name)}
  label={(name) => t(`${name}-title`)}
  bind:value={() => terms.game, chooseGame}
/>
{#if counts.length > 1 && !forTwo}
  <Choice
    legend={t("page-players")}
    options={counts}
    label={String}
    bind:value={() => terms.players, choosePlayers}
  />
{/if}
{#if presets.length > 1}
  <Choice
    legend={t("page-rules")}
    options={presets}
    label={(preset) => t(`${game.name}-preset-${preset}`)}
    bind:value={terms.rules}
  />
{/if}
<ClockChoice bind:value={terms.clock} />
