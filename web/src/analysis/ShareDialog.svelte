<!-- A study's link, which opens at the move on show. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { serverInfo } from "../api/about";
  import { explain } from "../api/request";
  import Dialog from "../controls/Dialog.svelte";
  import Reach from "../friends/Reach.svelte";
  import ShareField from "../friends/ShareField.svelte";
  import { studyPath } from "../table/studies";
  import { t } from "../text/wording";
  import type { Board } from "./board.svelte";

  let { board, onclose }: { board: Board; onclose: () => void } = $props();

  // A study that was never changed is not stored for long, and its link must last.
  const ready = untrack(() => {
    const { mine, kept, title } = board.study;
    return Promise.all([serverInfo(), mine && !kept && board.rename(title)]);
  });
</script>

<Dialog title={t("page-analysis-share")} {onclose}>
  {#await ready then [server]}
    <div class="stack">
      <ShareField
        label={t("page-analysis-link")}
        text={server.url + studyPath(board.study.id, board.at.node.id)}
        note={t("page-analysis-link-note")}
      />
      {#if server.reach === "device"}<p class="note">{t("page-analysis-link-device")}</p>{:else}
        <Reach brief reach={server.reach} />
      {/if}
    </div>
  {:catch error}
    <p role="alert">{explain(error)}</p>
  {/await}
</Dialog>
