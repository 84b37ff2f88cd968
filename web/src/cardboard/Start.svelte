<!-- Starts to follow a game, or goes on with one. -->
<script lang="ts">
  import { gameCatalogue, serverInfo } from "../api/about";
  import { explain, request } from "../api/request";
  import type { NotebookState } from "../api/schema";
  import { withPrefix } from "../browser/prefix";
  import Bar from "../controls/Bar.svelte";
  import Button from "../controls/Button.svelte";
  import Callout from "../controls/Callout.svelte";
  import Confirm, { type Question } from "../controls/Confirm.svelte";
  import { reported } from "../controls/toasts.svelte";
  import { route } from "../navigation/route.svelte";
  import { catalogue } from "../text/catalogue.svelte";
  import { joined, t } from "../text/wording";
  import { art } from "../theme/art";
  import NewGame from "./NewGame.svelte";
  import { forget, keepNew, keptGames } from "./shelf";
  import { namesOf } from "./words";

  let kept = $state.raw(keptGames());
  let question = $state.raw<Question | null>(null);
  let chooser: HTMLInputElement;

  const begin = (state: NotebookState) => route.go(`/cardboard/${keepNew(state)}`);
  const when = (at: number) =>
    new Date(at).toLocaleString(catalogue.locale, { dateStyle: "medium", timeStyle: "short" });

  async function openFile() {
    const body = chooser.files?.[0];
    const state = body && (await reported(request<NotebookState>("POST", "/cardboard/file", { body })));
    chooser.value = "";
    if (state) begin(state);
  }

  function askToDelete(id: string) {
    const act = () => (forget(id), (kept = keptGames()));
    question = {
      title: t("page-follow-delete-title"),
      text: t("page-follow-delete-text"),
      yes: t("page-delete"),
      act,
    };
  }
</script>

<div class="start">
  <Bar><h1>{t("page-follow-title")}</h1></Bar>
  <main class="stack">
    <p>{t("page-follow-about")}</p>
    {#if kept.length}
      <section class="stack">
        <h2>{t("page-follow-kept")}</h2>
        <ul>
          {#each kept as each (each.id)}
            <li>
              <a href={withPrefix(`/cardboard/${each.id}`)}>
                <img src={art(`covers/${each.game}`)} alt="" />
                <span>
                  <b>{joined(namesOf(each))}</b>
                  <small>
                    {t(`${each.game}-title`)} · {when(each.at)}{each.over
                      ? ` · ${t("page-follow-over")}`
                      : ""}
                  </small>
                </span>
              </a>
              <Button
                kind="quiet"
                icon="trash"
                label={t("page-delete")}
                onclick={() => askToDelete(each.id)}
              />
            </li>
          {/each}
        </ul>
        <p class="note">{t("page-follow-kept-here")}</p>
      </section>
    {/if}
    {#await Promise.all([gameCatalogue(), serverInfo()]) then [{ games }, server]}
      <section class="stack">
        <h2>{t("page-follow-new")}</h2>
        <NewGame {games} longestName={server.limits.name_characters} onbegin={begin} />
      </section>
    {:catch error}
      <Callout icon="warning"><p role="alert">{explain(error)}</p></Callout>
    {/await}
    <Button icon="open" onclick={() => chooser.click()}>{t("page-follow-open-file")}</Button>
    <input type="file" hidden bind:this={chooser} onchange={openFile} />
  </main>
</div>
<Confirm bind:question />

<style>
  .start {
    display: grid;
    grid-template: "bar" var(--bar-height) "main" auto / minmax(0, 1fr);
  }
  main {
    width: min(100%, 34rem);
    margin: 0 auto;
    padding: var(--space-4) var(--space-3) var(--space-6);
  }
  section {
    padding: var(--space-3);
    border-radius: var(--radius-2);
    background: var(--surface);
    box-shadow: var(--shadow-1);
  }
  li,
  a {
    display: flex;
    gap: var(--space-3);
    align-items: center;
  }
  a {
    flex: 1;
    min-width: 0;
    padding: var(--space-1) 0;
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  img {
    flex: none;
    width: 56px;
    height: var(--touch);
    border-radius: var(--radius-1);
    object-fit: cover;
  }
  small {
    display: block;
    color: var(--muted);
  }
</style>
