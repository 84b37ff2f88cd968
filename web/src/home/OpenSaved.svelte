<!-- Takes a saved game as a file or as pasted text, and has the server read it. -->
<script lang="ts">
  import { explain, request } from "../api/request";
  import type { SavedGame } from "../api/schema";
  import Button from "../controls/Button.svelte";
  import Callout from "../controls/Callout.svelte";
  import Dialog from "../controls/Dialog.svelte";
  import { t } from "../text/wording";
  import { gameFacts } from "./saved";

  interface Props {
    mostBytes: number;
    /** What was pasted. It outlives the dialog. */
    text: string;
    onread: (saved: SavedGame) => void;
    onclose: () => void;
  }

  let { mostBytes, text = $bindable(), onread, onclose }: Props = $props();

  const id = $props.id();
  let picker = $state<HTMLInputElement>();
  let problem = $state("");
  let several = $state.raw<(Pick<SavedGame, "games" | "unreadable"> & { source: Blob }) | null>(null);

  async function read(source: Blob, number: number | null = null) {
    problem = source.size > mostBytes ? t("server-body-too-large", { most: mostBytes }) : "";
    if (problem) return;
    try {
      const saved = await request<SavedGame>("POST", "/files", { body: source, query: { number } });
      if (number === null && saved.games.length + saved.unreadable.length > 1) several = { ...saved, source };
      else onread(saved);
    } catch (error) {
      problem = explain(error);
    }
  }

  function readFile() {
    const file = picker!.files?.[0];
    if (file) read(file);
    // So that the same file, once mended, can be picked again.
    picker!.value = "";
  }

  function readPasted(event: SubmitEvent) {
    event.preventDefault();
    read(new Blob([text]));
  }
</script>

<Dialog title={t("page-open-record")} {onclose}>
  {#if several}
    {const { source, games, unreadable } = $derived(several)}
    <p>{t("page-which-game", { count: games.length + unreadable.length })}</p>
    <ol>
      {#each games as game, number (number)}
        <li>
          <button onclick={() => read(source, number)}>
            <b>{number + 1}. {t(`${game.game}-title`)}</b>
            <span class="note">{gameFacts(game)}</span>
          </button>
        </li>
      {/each}
    </ol>
    {#if unreadable.length}
      <Callout icon="warning">
        <p>{t("page-games-unreadable", { count: unreadable.length })}</p>
        {#each unreadable as cause, index (index)}<p>{cause}</p>{/each}
      </Callout>
    {/if}
  {:else}
    <form {id} class="stack" onsubmit={readPasted}>
      <Button icon="open" onclick={() => picker!.click()}>{t("page-choose-file")}</Button>
      <input type="file" hidden bind:this={picker} onchange={readFile} />
      <div>
        <label class="caption" for="{id}-text">{t("page-paste-label")}</label>
        <textarea
          id="{id}-text"
          required
          spellcheck="false"
          autocapitalize="off"
          autocomplete="off"
          bind:value={text}></textarea>
        <p class="note">{t("page-paste-note")}</p>
      </div>
    </form>
  {/if}
  {#snippet actions()}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    {#if several}
      <Button onclick={() => ((several = null), (problem = ""))}>{t("page-other-text")}</Button>
    {:else}
      <Button kind="primary" type="submit" form={id}>{t("page-paste-open")}</Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  textarea {
    display: block;
    width: 100%;
    height: clamp(72px, 26dvh, 220px);
    margin-bottom: 6px;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-2);
    background: var(--raised);
    color: inherit;
    font: inherit;
    resize: vertical;
  }
  ol {
    display: grid;
    gap: var(--space-2);
    margin-block: var(--space-3);
  }
  li > button {
    display: grid;
    width: 100%;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-2);
    background: var(--raised);
    overflow-wrap: anywhere;
    text-align: start;
  }
  .problem {
    width: 100%;
    color: var(--bad);
    overflow-wrap: anywhere;
  }
</style>
