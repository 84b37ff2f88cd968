<!-- The place where everything is entered that is not a move of my own. -->
<script lang="ts">
  import type { EntryChoice } from "../api/schema";
  import Button from "../controls/Button.svelte";
  import type { GameModule } from "../table/contract";
  import { t } from "../text/wording";
  import Answers from "./Answers.svelte";
  import ChoiceKeys from "./ChoiceKeys.svelte";
  import type { Following } from "./following.svelte";
  import HintList from "./HintList.svelte";
  import { entryText } from "./words";

  interface Props {
    module: GameModule;
    following: Following;
    names: string[];
  }

  let { module, following, names }: Props = $props();

  const shown = $derived(following.shown);
  const { game, view, question, problem, assumption } = $derived(shown);
  const earlier = $derived(following.earlier);
  const waiting = $derived(shown.entries.find(({ place }) => place === shown.place));
  /** The choices that were opened, and whether they are to replace the assumed move. A new state closes them. */
  let opened: { path: EntryChoice[]; late: boolean } = $derived((void shown, { path: [], late: false }));

  const EARLIER = { replace: "replacing", enter: "inserting", look: "looking-back" };

  /** Each new question starts at its top. */
  function fromTheTop(section: HTMLElement) {
    void opened;
    section.parentElement!.scrollTop = 0;
  }

  function choose(choice: EntryChoice, late: boolean) {
    if (choice.then?.length) opened = { path: [...opened.path, choice], late };
    else if (late) following.change({ action: "replace", at: assumption!.place, lines: choice.lines });
    else following.enter(choice.lines!);
  }
  /** Whether it holds only what a narrow screen has no room for. */
  const idle = $derived(
    !(earlier || (problem && waiting) || opened.path.length || assumption || question || following.hint) &&
      !shown.choices.length,
  );
</script>

<section class={{ idle }} aria-label={t("page-follow-panel")} aria-busy={following.busy} {@attach fromTheTop}>
  {#if earlier}
    <div class="notice">
      <p>{t(`page-follow-${EARLIER[earlier.purpose]}`, { entry: entryText(game, earlier.entry, names) })}</p>
      <Button size="small" onclick={() => following.comeBack()}>
        {t(earlier.purpose === "look" ? "page-close" : "page-cancel")}
      </Button>
    </div>
  {:else if problem && waiting}
    <div class="notice problem" role="alert">
      <p><b>{t("page-follow-does-not-fit", { entry: entryText(game, waiting, names) })}</b> {problem}</p>
      {#if Object.keys(waiting.facts).length || !waiting.place}
        <Button size="small" onclick={() => following.change({ action: "ask-again" })}>
          {t("page-follow-ask-again")}
        </Button>
      {/if}
      {#if waiting.place}
        <Button size="small" onclick={() => following.goBack(waiting.place, "replace")}>
          {t("page-follow-change")}
        </Button>
        <Button size="small" onclick={() => following.change({ action: "drop" })}>
          {t("page-follow-drop")}
        </Button>
      {/if}
    </div>
  {/if}

  {#if opened.path.length}
    {const mover = $derived(names[opened.late ? assumption!.seat : (view!.to_move as number)])}
    <header>
      <Button
        kind="quiet"
        size="small"
        icon="back"
        label={t("page-follow-back")}
        onclick={() => (opened = { ...opened, path: opened.path.slice(0, -1) })}
      />
      <h2>{mover}: {opened.path.map(({ words }) => t(words.code, words.values)).join(" · ")}</h2>
    </header>
    <ChoiceKeys
      {module}
      state={shown}
      choices={opened.path.at(-1)!.then!}
      onchoose={(each) => choose(each, opened.late)}
    />
  {:else}
    {#if assumption && !earlier && !following.hint}
      <div class="late" role="group" aria-labelledby="late">
        <span id="late">{t("page-follow-also", { player: names[assumption.seat] })}</span>
        <ChoiceKeys
          {module}
          state={shown}
          choices={assumption.choices}
          onchoose={(each) => choose(each, true)}
        />
      </div>
    {/if}
    {#if question}
      {#key question}
        <Answers
          {module}
          notebook={shown}
          {question}
          {names}
          onanswer={(given) => following.change({ action: "answer", names: given })}
        />
      {/key}
    {:else if following.hint}
      <HintList {following} hint={following.hint} />
    {:else if shown.choices.length && earlier?.purpose !== "look"}
      <h2>{t("page-follow-does", { player: names[view!.to_move as number] })}</h2>
      <ChoiceKeys {module} state={shown} choices={shown.choices} onchoose={(each) => choose(each, false)} />
    {:else if following.isMyMove}
      <p class="note roomy">{t("page-follow-your-move")}</p>
    {/if}
  {/if}
  {#if view}
    <ol class="note roomy" aria-label={t("page-follow-entries")}>
      {#each shown.entries.filter(({ place }) => place < shown.place).reverse() as entry (entry.place)}
        <li>{entryText(game, entry, names)}</li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: var(--space-2);
  }
  section :global(h2) {
    font-size: var(--text-m);
    line-height: 1.15;
  }
  section :global(.picker ul) {
    grid-template-columns: repeat(auto-fill, minmax(clamp(60px, 5.5vw, 84px), 1fr));
    gap: 6px;
  }
  header,
  .late,
  .notice {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }
  ol {
    margin-top: var(--space-3);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .late {
    flex-wrap: wrap;
    gap: 2px var(--space-2);
    color: var(--muted);
    font-size: var(--text-s);
  }
  .late :global(.keys) {
    display: contents;
  }
  .late :global(button) {
    min-height: 34px;
    border-style: dashed;
    box-shadow: none;
    color: var(--text);
  }
  .late :global(button img) {
    width: 18px;
    height: 18px;
  }
  .notice {
    flex-wrap: wrap;
    padding: var(--space-2);
    border-radius: var(--radius-2);
    background: var(--lit-tint);
    font-size: var(--text-s);
  }
  .notice p {
    flex: 1 1 12rem;
  }
  .problem {
    background: var(--bad-tint);
  }
  .problem b {
    display: block;
  }
  .problem p {
    flex-basis: 100%;
  }
  @media (orientation: portrait) {
    section.idle,
    .roomy {
      display: none;
    }
  }
</style>
