<!-- Says in the tab's title, by a sound and by a notification that it is my turn. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { notify } from "../settings/notifications";
  import { preferences } from "../settings/preferences.svelte";
  import { sound, wakeSound } from "../settings/sounds";
  import { t } from "../text/wording";
  import { worthTelling } from "./narration";
  import type { Sitting } from "./sitting.svelte";

  let { sitting }: { sitting: Sitting } = $props();

  const game = $derived(t(`${sitting.table.game}-title`));
  const myTurn = $derived(sitting.table.my_turn);
  const called = $derived(myTurn && sitting.social && !sitting.table.clock);

  $effect(() => {
    document.title = t(myTurn ? "page-tab-your-turn" : "page-tab", { game });
  });

  $effect(() => {
    if (!called) return;
    untrack(() => {
      // A reaction that came to nothing does not begin my turn anew.
      const last = sitting.live.events.at(-1);
      if (last && !worthTelling(last) && !document.hidden) return;
      sound("turn");
      if (preferences.notices && !document.hasFocus())
        notify(t("page-notification", { game }), sitting.live.id);
    });
  });
</script>

<svelte:window onpointerup={wakeSound} onkeydown={wakeSound} />
