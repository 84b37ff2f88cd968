<!-- Says in the tab's title what waits for me, and by a sound and a notification that it is my turn. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { notify } from "../browser/notifications";
  import { preferences } from "../settings/preferences.svelte";
  import { sound, wakeSound } from "../settings/sounds";
  import { tabTitle } from "../table/names";
  import { t } from "../text/wording";
  import { worthTelling } from "../table/narration";
  import type { TableClient } from "../table/client.svelte";

  let { client }: { client: TableClient } = $props();

  const game = $derived(t(`${client.table.game}-title`));
  const myTurn = $derived(client.table.my_turn);
  const called = $derived(myTurn && client.social && !client.table.clock);

  $effect(() => {
    document.title = tabTitle(client.table, client.chat.unread);
  });

  $effect(() => {
    if (!called) return;
    untrack(() => {
      // A reaction that came to nothing does not begin my turn anew.
      const last = client.live.events.at(-1);
      if (last && !worthTelling(last) && !document.hidden) return;
      sound("turn");
      if (preferences.notices && !document.hasFocus())
        notify(t("page-notification", { game }), `/t/${client.live.id}`);
    });
  });
</script>

<svelte:window onpointerup={wakeSound} onkeydown={wakeSound} />
