<!--
  Sets up a position by touching the table. It fills the window, and fetches its own messages and the game's parts.

  <PositionEditor {game} start={positionOrView} ondone={(position) => …} oncancel={() => …} />
-->
<script lang="ts">
  import { untrack } from "svelte";
  import { explain, Refusal } from "../api/request";
  import Button from "../controls/Button.svelte";
  import MessageScreen from "../controls/MessageScreen.svelte";
  import { loadEditing, loadGame } from "../games/registry";
  import type { Position } from "../table/editing";
  import { withMessages } from "../text/catalogue.svelte";
  import { t } from "../text/wording";
  import EditorScreen from "./EditorScreen.svelte";
  import { openWorkbench, type Start } from "./workbench.svelte";

  interface Props extends Start {
    names?: string[];
    title?: string;
    /** Given a position that the engine accepts. Its hands may have unknown cards, and its deck has no order. */
    ondone: (position: Position) => void;
    oncancel: () => void;
  }

  let { names = [], title, ondone, oncancel, ...start }: Props = $props();

  async function open() {
    const parts = Promise.all([loadGame(start.game), loadEditing(start.game)]);
    const [module, editing] = await withMessages(parts, "editor");
    return { module, bench: await openWorkbench(editing, start) };
  }

  const opening = untrack(open);
</script>

{#await opening}
  <MessageScreen patient title={t("page-loading")} />
{:then { module, bench }}
  <EditorScreen {module} {bench} given={names} {title} {ondone} {oncancel} />
{:catch error}
  <MessageScreen
    title={t(`${start.game}-title`)}
    text={error instanceof Refusal ? explain(error) : t("page-unreachable")}
  >
    <Button kind="primary" onclick={oncancel}>{t("page-close")}</Button>
  </MessageScreen>
{/await}
