<!-- Sets a table up: seats, rules and tempo. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { explain } from "../api/request";
  import type { GameInfo, SavedGame, ServerInfo } from "../api/schema";
  import { recall, remember } from "../browser/storage";
  import { usualClock } from "../clocks/setting";
  import Button from "../controls/Button.svelte";
  import Callout from "../controls/Callout.svelte";
  import Choice from "../controls/Choice.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import Switch from "../controls/Switch.svelte";
  import { reported } from "../controls/toasts.svelte";
  import Reach from "../friends/Reach.svelte";
  import { loadGame } from "../games/registry";
  import { ChosenRules } from "../rules/chosen.svelte";
  import RulesChoice from "../rules/RulesChoice.svelte";
  import { prefer, preferences } from "../settings/preferences.svelte";
  import { figuresIn } from "../text/figures.svelte";
  import { span } from "../text/time";
  import { hasMessage, t } from "../text/wording";
  import { openStudy } from "../table/studies";
  import { openTable } from "../table/opening";
  import {
    AWAY_SECONDS,
    newTable,
    repeatedName,
    savedTable,
    usualLevel,
    usualSeats,
    type Company,
    type Plan,
  } from "../table/plan";
  import { namesItsSeats, savedSeats, seatFacts } from "./saved";
  import SeatPlan from "./SeatPlan.svelte";

  interface Props {
    game: GameInfo;
    levels: string[];
    server: ServerInfo;
    company: Company;
    saved?: SavedGame;
    onclose: () => void;
  }

  let { game, levels, server, company, saved, onclose }: Props = $props();

  // The first release kept one level for both games.
  const remembered = $derived(recall(`level.${game.name}`, recall<string>("level", "")));
  const level = $derived(usualLevel(levels, remembered, game.usual_level));
  const seatsFor = (company: Company) => usualSeats(company, game.default_players, level, preferences.name);
  let plan: Plan = $state(
    untrack(() => ({
      seats: saved ? savedSeats(saved, level) : seatsFor(company),
      hints: false,
      tempo: "live",
      awaySeconds: AWAY_SECONDS.live[1],
    })),
  );
  let rules = $state(untrack(() => new ChosenRules(game)));
  let problem = $state("");
  let starting = $state(false);

  const withFriends = $derived(plan.seats.some(({ kind }) => kind === "friend"));

  const clockKind = $derived(withFriends && plan.tempo === "slow" ? "days" : "bank");

  $effect.pre(() => {
    const players = plan.seats.length;
    if (!saved) untrack(() => rules.suit(players));
  });

  // The clock follows the tempo.
  $effect(() => {
    if (plan.clock && !plan.clock[clockKind]) plan.clock = usualClock(clockKind);
  });

  // Fetched while the player chooses, so that the table is there at once. A failure shows when it is needed.
  $effect(() => void loadGame(game.name).catch(() => {}));

  async function start(event: SubmitEvent) {
    event.preventDefault();
    const name = repeatedName(plan.seats.filter(({ kind }) => kind === "me").map(({ name }) => name));
    problem = name ? t("page-name-taken", { name }) : "";
    if (problem) return;
    starting = true;
    const bot = plan.seats.find(({ kind }) => kind.startsWith("bot:"));
    if (bot && !saved) remember(`level.${game.name}`, bot.kind.slice("bot:".length));
    if (!saved) prefer({ name: plan.seats[0].name.trim() });
    try {
      await openTable(
        saved ? savedTable(saved, plan.seats, plan.hints) : newTable(game.name, plan, rules.forTable),
      );
    } catch (error) {
      problem = explain(error);
      starting = false;
    }
  }
</script>

<Dialog
  title={t(saved?.over ? "page-open-game-of" : saved ? "page-go-on-with" : "page-new-game-of", {
    game: t(`${game.name}-title`),
  })}
  {onclose}
>
  <form id="set-up" class="stack" onsubmit={start}>
    {#if saved?.over}
      <p>{t("page-saved-finished")}</p>
    {:else if saved}
      <p>{t("page-saved-moves", { count: saved.move_count })}</p>
      {#if saved.move_count && !namesItsSeats(saved)}<Callout>{t("page-saved-no-seats")}</Callout>{/if}
      {#if saved.hands_left_out.length}
        <Callout icon="warning">
          {t("position-hands-left-out", { seats: saved.hands_left_out.map((seat) => seat + 1) })}
        </Callout>
      {/if}
    {:else}
      <Choice
        bare
        legend={t("page-company")}
        options={["bots", "friends", "device"] as const}
        label={(option) => t(`page-company-${option}`)}
        bind:value={() => company, (chosen) => (plan.seats = seatsFor((company = chosen)))}
      />
    {/if}
    {#if saved?.partly_dealt}<Callout>{t("page-analysis-dealt")}</Callout>{/if}
    {#if withFriends}
      <Reach brief reach={server.reach} />
      <Choice
        bare
        legend={t("page-tempo")}
        options={["live", "slow"] as const}
        label={(tempo) => t(`page-tempo-${tempo}`)}
        note={t(`page-tempo-${plan.tempo}-note`, { game: game.name })}
        bind:value={
          () => plan.tempo, (tempo) => Object.assign(plan, { tempo, awaySeconds: AWAY_SECONDS[tempo][1] })
        }
      />
    {/if}
    <SeatPlan
      bind:seats={plan.seats}
      least={saved?.players ?? game.min_players}
      most={saved?.players ?? game.max_players}
      {levels}
      usualBot="bot:{level}"
      facts={saved?.seats.map((_, seat) => seatFacts(saved, seat))}
      longestName={server.limits.name_characters}
    />
    {#if !saved && plan.seats.length === 2 && hasMessage(`${game.name}-two-players`)}
      <Callout>
        {t(`${game.name}-two-players`, figuresIn(rules.inFull(rules.forTable)))}
        {#snippet actions()}
          <Button size="small" icon="bot" onclick={() => plan.seats.push({ kind: `bot:${level}`, name: "" })}>
            {t("page-add-third")}
          </Button>
        {/snippet}
      </Callout>
    {/if}
    {#if !saved}
      <Switch
        label={t("page-clock")}
        bind:checked={() => !!plan.clock, (on) => (plan.clock = on ? usualClock(clockKind) : null)}
      />
    {/if}
    {#if plan.clock}
      {#await import("../clocks/ClockChoice.svelte") then { default: ClockChoice }}
        <ClockChoice bare kinds={[clockKind]} bind:value={plan.clock} />
      {/await}
    {:else if withFriends}
      <Choice
        legend={t("page-away-time")}
        options={AWAY_SECONDS[plan.tempo]}
        label={span}
        bind:value={plan.awaySeconds}
      />
    {/if}
    {#if !saved?.over && plan.seats.filter(({ kind }) => !kind.startsWith("bot:")).length > 1}
      <Switch label={t("page-setup-hints")} note={t("page-setup-hints-note")} bind:checked={plan.hints} />
    {/if}
    {#if !saved}<RulesChoice bind:rules />{/if}
  </form>
  {#snippet actions()}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    {#if saved}
      <Button size="large" icon="branch" onclick={() => reported(openStudy({ record: saved.record }))}>
        {t("page-analyse")}
      </Button>
    {/if}
    <Button data-autofocus kind="primary" size="large" type="submit" form="set-up" disabled={starting}>
      {t(
        saved?.over
          ? "page-paste-open"
          : saved
            ? "page-play-on"
            : withFriends
              ? "page-make-table"
              : "page-start",
      )}
    </Button>
  {/snippet}
</Dialog>
{#if rules.editing}
  {#await reported(import("../rules/RulesForm.svelte")) then form}
    {#if form}<form.default bind:rules />{/if}
  {/await}
{/if}

<style>
  .problem {
    width: 100%;
    color: var(--bad);
  }
</style>
