<!-- The form for the values of one's own copy of a game. It also opens and saves rules files. -->
<script lang="ts">
  import { onMount, tick } from "svelte";
  import { saveFile } from "../api/record";
  import { explain, request } from "../api/request";
  import type { Range, Ranges } from "../api/schema";
  import Button from "../controls/Button.svelte";
  import Confirm, { type Question } from "../controls/Confirm.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import { joined, t } from "../text/wording";
  import AddCard from "./AddCard.svelte";
  import { merged } from "./presets";
  import { OWN, type ChosenRules } from "./chosen.svelte";
  import Section from "./Section.svelte";
  import { changes, fullNameOf, type Values } from "./values";

  let { rules = $bindable() }: { rules: ChosenRules } = $props();

  const MOST_NAMES = 5;

  const game = $derived(rules.game.name);
  const count = $derived(changes(rules.standard, rules.draft).length);
  let ranges = $state.raw<Record<string, Range>>({});
  let additions = $state.raw<Ranges["additions"]>({});
  let problem = $state("");
  let question = $state.raw<Question | null>(null);
  let form: HTMLFormElement;
  let picker: HTMLInputElement;

  async function attempt(work: () => Promise<unknown>) {
    problem = "";
    await work().catch((error) => (problem = explain(error)));
  }

  const firstWrong = () => form.querySelector<HTMLElement>('[aria-invalid="true"]');

  async function checkRanges() {
    await tick();
    problem = firstWrong()?.dataset.allowed ?? "";
  }

  function ifAllowed(work: () => Promise<unknown>) {
    const wrong = firstWrong();
    if (!wrong) return attempt(work);
    problem = wrong.dataset.allowed!;
    wrong.focus();
  }

  $effect(() => rules.keepDraft());

  onMount(() => {
    attempt(
      async () => ({ ranges, additions } = await request<Ranges>("GET", "/rules", { query: { game } })),
    );
  });

  async function open() {
    const file = picker.files?.[0];
    if (file) await attempt(async () => (rules.draft = rules.inFull((await rules.check(file)).rules)));
    // So that the same file, once mended, can be picked again.
    picker.value = "";
  }

  async function save() {
    saveFile(`${game}.toml`, (await rules.check()).file);
  }

  async function add(key: string, card: string) {
    rules.draft = merged(rules.draft, additions[key][card]) as Values;
    await tick();
    form.querySelector<HTMLElement>(`[aria-label="${fullNameOf(game, [key, card])}"]`)?.focus();
  }

  function reset() {
    problem = "";
    rules.draft = rules.inFull("standard");
  }

  function use(event: SubmitEvent) {
    event.preventDefault();
    ifAllowed(async () => {
      const checked = (await rules.check()).rules;
      const names = rules
        .replacedBy(checked)
        .map(({ path, value }) => `${fullNameOf(game, path)} (${[value].flat().join(", ")})`);
      if (!names.length) return rules.use(checked);
      const lost = t("page-values-replace-text", { names: joined(names.slice(0, MOST_NAMES)) });
      const count = names.length - MOST_NAMES;
      question = {
        title: t("page-values-replace-title"),
        text: count > 0 ? `${lost} ${t("page-values-replace-more", { count })}` : lost,
        yes: t("page-values-replace"),
        act: () => rules.use(checked),
      };
    });
  }
</script>

<Dialog
  wide
  title={t("page-values-title", { game: t(`${game}-title`) })}
  onclose={() => (rules.editing = false)}
>
  <p class="note">{t("page-values-intro")}</p>
  {#if count && rules.choice !== OWN && rules.choice !== "standard"}
    <p class="note">{t("page-values-from-preset", { preset: t(`${game}-preset-${rules.choice}`) })}</p>
  {/if}
  <div class="tools">
    <Button size="small" icon="open" onclick={() => picker.click()}>{t("page-values-open")}</Button>
    <Button size="small" icon="save" onclick={() => ifAllowed(save)}>{t("page-values-save")}</Button>
    <Button size="small" icon="undo" onclick={reset}>{t("page-values-reset")}</Button>
    <input type="file" hidden bind:this={picker} onchange={open} />
  </div>
  <form id="own-values" bind:this={form} onsubmit={use} oninput={checkRanges}>
    {#each Object.entries(ranges) as [key, range] (key)}
      <Section {game} {key} {range} standard={rules.standard[key]} bind:value={rules.draft[key]}>
        {#if additions[key]}
          {const cards = $derived(
            Object.keys(additions[key]).filter((card) => !(card in (rules.draft[key] as Values))),
          )}
          <AddCard {game} {cards} onadd={(card) => add(key, card)} />
        {/if}
      </Section>
    {/each}
  </form>
  <div class="legend note">
    {#each ["summary", "public", "house"] as standing (standing)}
      <p>
        {t("rulesfile-legend", {
          standing: t(`rules-standing-${standing}`),
          about: t(`rules-about-${standing}`),
        })}
      </p>
    {/each}
  </div>
  {#snippet actions()}
    {#if problem}
      <p class="state problem" role="alert">{problem}</p>
    {:else}
      <p class="state note" role="status">{t("page-values-count", { count })}</p>
    {/if}
    <Button kind="primary" type="submit" form="own-values">{t("page-values-use")}</Button>
  {/snippet}
</Dialog>
<Confirm bind:question />

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-block: var(--space-3) var(--space-4);
  }
  form {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(250px, 100%), 1fr));
    align-content: start;
    column-gap: var(--space-5);
    min-height: 60dvh;
  }
  .legend {
    display: grid;
    gap: var(--space-2);
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
  p.state {
    flex: 99 1 240px;
    align-self: center;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .problem {
    color: var(--bad);
    font-size: var(--text-s);
  }
</style>
