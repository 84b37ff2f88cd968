<!-- The dialog that is open over the analysis board, if any. -->
<script lang="ts" module>
  export type Sheet = "menu" | "comment" | "title" | "share" | "play" | "rules" | "settings" | "editor";
</script>

<script lang="ts">
  import { saveFile } from "../api/record";
  import { request } from "../api/request";
  import Dialog from "../controls/Dialog.svelte";
  import Icon, { type IconName } from "../controls/Icon.svelte";
  import { reported } from "../controls/toasts.svelte";
  import LookUp from "../lookup/LookUp.svelte";
  import { route } from "../navigation/route.svelte";
  import SettingsDialog from "../settings/SettingsDialog.svelte";
  import type { GameModule } from "../table/contract";
  import { folded, t } from "../text/wording";
  import type { Board } from "./board.svelte";
  import ChanceDialog from "./ChanceDialog.svelte";
  import PlayFromHere from "./PlayFromHere.svelte";
  import ShareDialog from "./ShareDialog.svelte";
  import TextDialog from "./TextDialog.svelte";
  import { moveText, titleOf } from "./words";

  const LONGEST_TITLE = 80;
  const LONGEST_COMMENT = 2000;

  let {
    board,
    module,
    sheet = $bindable(),
  }: { board: Board; module: GameModule; sheet: Sheet | null } = $props();

  const { game, title } = $derived(board.study);
  const place = $derived(board.shown?.place);
  const onclose = () => (sheet = null);

  async function download() {
    const name =
      folded(titleOf(board.study))
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-") ?? game;
    saveFile(`${name}.karibu`, await request<string>("GET", board.path("/record")));
  }
</script>

{#snippet item(icon: IconName, id: string, next: Sheet | (() => unknown))}
  <li>
    <button onclick={() => (typeof next === "string" ? (sheet = next) : (onclose(), next()))}>
      <Icon name={icon} />{t(id)}
    </button>
  </li>
{/snippet}

{#if board.choosing && place}
  <ChanceDialog
    {game}
    {module}
    guide={place.guide}
    options={board.choosing.options}
    onchoose={(chance) => board.choose(chance)}
    onclose={() => (board.choosing = null)}
  />
{:else if sheet === "menu"}
  <Dialog corner title={t("page-analysis")} {onclose}>
    <ul>
      {@render item("play", "page-analysis-play", "play")}
      {#if place}{@render item("settings", "page-analysis-edit", "editor")}{/if}
      {@render item("chat", "page-analysis-rename", "title")}
      {@render item("link", "page-share", "share")}
      {@render item("save", "page-analysis-download", () => reported(download()))}
      {@render item("open", "page-analysis-mine", () => route.go("/analysis"))}
      {#if place}{@render item("book", "page-rules-and-cards", "rules")}{/if}
      {@render item("settings", "page-settings", "settings")}
    </ul>
  </Dialog>
{:else if sheet === "comment"}
  <TextDialog
    long
    title={t("page-analysis-comment")}
    label={moveText(board.at.node)}
    text={board.at.node.comment}
    longest={LONGEST_COMMENT}
    save={(text) => board.comment(board.at, text)}
    {onclose}
  />
{:else if sheet === "title"}
  <TextDialog
    title={t("page-analysis-rename")}
    label={t("page-analysis-title")}
    text={title}
    longest={LONGEST_TITLE}
    save={(text) => board.rename(text)}
    {onclose}
  />
{:else if sheet === "share"}
  <ShareDialog {board} {onclose} />
{:else if sheet === "play"}
  <PlayFromHere {board} {onclose} />
{:else if sheet === "rules" && place}
  <LookUp {game} rules={place.view.rules} edition={place.view.edition} {onclose} />
{:else if sheet === "settings"}
  <SettingsDialog {onclose} />
{/if}

<style>
  ul {
    margin: 0 calc(-1 * var(--space-3)) calc(-1 * var(--space-3));
  }
  button {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    width: 100%;
    min-height: 46px;
    padding-inline: var(--space-3);
    border-radius: var(--radius-2);
    outline-offset: -3px;
    text-align: start;
  }
  @media (hover: hover) {
    button:hover {
      background: var(--sunken);
    }
  }
</style>
