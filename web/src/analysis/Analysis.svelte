<!-- The analysis board's addresses: its front page, a study, and `t/TABLE/MOVE/…`, which makes one of a game. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { mergedKey, tableToken } from "../api/keys";
  import { explain, Refusal, request } from "../api/request";
  import type { StudyState } from "../api/schema";
  import Button from "../controls/Button.svelte";
  import MessageScreen from "../controls/MessageScreen.svelte";
  import { loadGame } from "../games/registry";
  import { newStudy } from "../table/studies";
  import { t } from "../text/wording";
  import { Board } from "./board.svelte";
  import BoardScreen from "./BoardScreen.svelte";
  import FrontPage from "./FrontPage.svelte";

  let { path }: { path: string[] } = $props();

  async function open([id, table, at, ...moves]: string[]) {
    const token = await mergedKey();
    const linked = new URLSearchParams(location.hash.slice(1)).get("at");
    const study =
      id === "t"
        ? await newStudy({ table, token: tableToken(table) || null, at: at ? Number(at) : null, moves })
        : await request<StudyState>("GET", `/studies/${encodeURIComponent(id)}`, { token });
    return { board: new Board(study, Number(linked ?? study.node)), module: await loadGame(study.game) };
  }

  const opening = untrack(() => (path.length ? open(path) : null));
</script>

{#if opening}
  {#await opening}
    <MessageScreen patient title={t("page-loading")} />
  {:then { board, module }}
    <BoardScreen {board} {module} />
  {:catch error}
    <MessageScreen
      title={t("page-analysis")}
      text={error instanceof Refusal ? explain(error) : t("page-unreachable")}
    >
      <Button kind="primary" href="/analysis">{t("page-analysis-mine")}</Button>
    </MessageScreen>
  {/await}
{:else}
  <FrontPage />
{/if}
