<!-- The organiser announces a tournament, or changes one that has not begun. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { asMe } from "../../api/club.svelte";
  import { explain } from "../../api/request";
  import type {
    ClockSetting,
    TournamentChoices,
    TournamentPlan,
    TournamentState,
    WatchedTournament,
  } from "../../api/schema";
  import ClockChoice from "../../clocks/ClockChoice.svelte";
  import { usualClock } from "../../clocks/setting";
  import Button from "../../controls/Button.svelte";
  import Choice from "../../controls/Choice.svelte";
  import Dialog from "../../controls/Dialog.svelte";
  import Switch from "../../controls/Switch.svelte";
  import { GAMES } from "../../games/registry";
  import { t } from "../../text/wording";
  import { duration } from "./words";

  interface Props {
    tournament?: TournamentState;
    onclose: () => void;
    onsaved: (answer: WatchedTournament) => void;
  }

  let { tournament, onclose, onsaved }: Props = $props();

  const SYSTEMS = ["swiss", "round-robin"] as const;
  const ROUNDS = Array.from({ length: 20 }, (_, index) => index + 1);
  const QUARTER_HOUR = 900;

  const form = $props.id();
  const old = untrack(() => tournament);
  let plan = $state({
    name: "",
    game: GAMES[0],
    system: "swiss" as TournamentPlan["system"],
    rules: "standard",
    rated: true,
    rounds: null as number | null,
    pause_seconds: 60,
    no_show_seconds: 180,
    most_players: 200,
    ...old?.plan,
  });
  let clock = $state.raw<ClockSetting | null>(old?.plan.clock ?? usualClock("bank"));
  let start = $state(
    localTime(old?.plan.starts_at ?? (Math.ceil(Date.now() / 1000 / QUARTER_HOUR) + 1) * QUARTER_HOUR),
  );
  let presets = $state.raw<TournamentChoices["presets"]>({});
  let failure = $state<string | null>(null);

  const offered = $derived(presets[plan.game] ?? []);
  const withOwn = (usual: number[], own?: number) =>
    [...usual, ...(own === undefined || usual.includes(own) ? [] : [own])].sort((a, b) => a - b);
  const pauses = withOwn([30, 60, 120, 300, 600, 3600, 86_400], old?.plan.pause_seconds);
  const waits = withOwn([60, 120, 180, 300, 600], old?.plan.no_show_seconds);

  asMe<TournamentChoices>("GET", "/tournaments/choices").then(
    (choices) => (presets = choices.presets),
    (error) => (failure = explain(error)),
  );

  /** As a datetime-local field has it. */
  function localTime(time: number): string {
    const offset = new Date(time * 1000).getTimezoneOffset() * 60;
    return new Date((time - offset) * 1000).toISOString().slice(0, 16);
  }

  async function save(event: SubmitEvent) {
    event.preventDefault();
    const rounds = plan.system === "swiss" ? plan.rounds : null;
    const body = { ...plan, rounds, clock, starts_at: new Date(start).getTime() / 1000 };
    const [method, path] = old ? ["PUT", `/tournaments/${old.id}`] : ["POST", "/tournaments"];
    try {
      onsaved(await asMe<WatchedTournament>(method, path, { body }));
    } catch (error) {
      failure = explain(error);
    }
  }
</script>

{#snippet lengths(options: number[])}
  {#each options as seconds (seconds)}<option value={seconds}>{duration(seconds)}</option>{/each}
{/snippet}

<Dialog title={t(old ? "page-tournament-change" : "page-tournament-new")} {onclose}>
  <form id={form} class="stack" onsubmit={save}>
    <label>
      <span class="caption">{t("page-tournament-name")}</span>
      <input type="text" required maxlength="60" data-autofocus bind:value={plan.name} />
    </label>
    {#if !old}
      <Choice
        legend={t("page-tournament-game")}
        options={GAMES}
        label={(game) => t(`${game}-title`)}
        bind:value={() => plan.game, (game) => ([plan.game, plan.rules] = [game, "standard"])}
      />
    {/if}
    <Choice
      legend={t("page-tournament-system")}
      options={SYSTEMS}
      label={(system) => t(`page-tournament-${system}`)}
      note={t(`page-tournament-${plan.system}-note`)}
      bind:value={plan.system}
    />
    <div class="pair">
      <label class="start">
        <span class="caption">{t("page-tournament-start")}</span>
        <input type="datetime-local" required bind:value={start} />
      </label>
      {#if plan.system === "swiss"}
        <label>
          <span class="caption">{t("page-tournament-rounds")}</span>
          <select bind:value={plan.rounds}>
            <option value={null}>{t("page-tournament-rounds-auto")}</option>
            {#each ROUNDS as count (count)}<option value={count}>{count}</option>{/each}
          </select>
        </label>
      {/if}
    </div>
    <ClockChoice kinds={["bank", "days"]} bind:value={clock} />
    <details>
      <summary>{t("page-tournament-more")}</summary>
      <div class="stack">
        <Switch label={t("page-tournament-rated")} bind:checked={plan.rated} />
        {#if offered.length > 1}
          <Choice
            legend={t("page-rules")}
            options={offered}
            label={(preset) => t(`${plan.game}-preset-${preset}`)}
            bind:value={plan.rules}
          />
        {/if}
        <label>
          <span class="caption">{t("page-tournament-pause")}</span>
          <select bind:value={plan.pause_seconds}>{@render lengths(pauses)}</select>
        </label>
        {#if !clock?.days}
          <label>
            <span class="caption">{t("page-tournament-no-show-time")}</span>
            <select bind:value={plan.no_show_seconds}>{@render lengths(waits)}</select>
          </label>
        {/if}
        <label>
          <span class="caption">{t("page-tournament-most-players")}</span>
          <input type="number" required min="4" max="200" bind:value={plan.most_players} />
        </label>
      </div>
    </details>
  </form>
  {#snippet actions()}
    {#if failure}<p role="alert">{failure}</p>{/if}
    <Button onclick={onclose}>{t("page-cancel")}</Button>
    <Button kind="primary" type="submit" {form}>
      {t(old ? "page-tournament-save" : "page-tournament-announce")}
    </Button>
  {/snippet}
</Dialog>

<style>
  label > :is(input, select) {
    width: 100%;
  }
  input[type="datetime-local"] {
    min-height: 40px;
    padding: 0 var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-2);
    background: var(--raised);
  }
  .pair {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4) var(--space-3);
  }
  .pair > label {
    flex: 1 1 9em;
  }
  .pair > .start {
    flex-basis: 14em;
  }
  summary {
    padding-block: var(--space-1);
    color: var(--accent-text);
    font-weight: 600;
    cursor: pointer;
  }
  details > div {
    margin-top: var(--space-3);
  }
  [role="alert"] {
    width: 100%;
    color: var(--bad);
  }
</style>
