<!-- Turns notifications on or off, and says whether they will come with the page closed too. -->
<script lang="ts">
  import { askToNotify, canNotify } from "../browser/notifications";
  import Switch from "../controls/Switch.svelte";
  import { t } from "../text/wording";
  import { notices, renewNotices, stopNotices } from "./notices.svelte";
  import { prefer, preferences } from "./preferences.svelte";

  let barred = $state(false);

  const note = $derived.by(() => {
    if (!canNotify()) return "missing";
    return barred ? "barred" : preferences.notices && notices.reach;
  });

  async function setNotices(wanted: boolean) {
    prefer({ notices: wanted });
    barred = wanted && !(await askToNotify());
    if (barred) prefer({ notices: false });
    await (preferences.notices ? renewNotices() : stopNotices());
  }
</script>

<Switch
  label={t("page-notices")}
  note={note ? t(`page-notices-${note}`) : undefined}
  disabled={!canNotify()}
  bind:checked={() => preferences.notices && canNotify(), setNotices}
/>
