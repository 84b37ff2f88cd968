<!-- Entries of the organisers' log, in words. -->
<script lang="ts">
  import type { LogEntry } from "../api/schema";
  import { catalogue } from "../text/catalogue.svelte";
  import { hasMessage, t } from "../text/wording";
  import Row from "./Row.svelte";

  let { entries }: { entries: LogEntry[] } = $props();

  const WITH_REASON = ["muted", "unmuted", "suspended", "reinstated"];
  const dates = $derived(
    new Intl.DateTimeFormat(catalogue.locale, { dateStyle: "medium", timeStyle: "short" }),
  );

  function worded({ act, organiser, member, detail }: LogEntry): string {
    const id = `page-club-log-${act}`;
    return t(hasMessage(id) ? id : "page-club-log-other", {
      organiser: organiser ?? t("page-club-an-organiser"),
      member: member ?? t("page-club-a-former-member"),
      detail: detail || "…",
      act,
    });
  }

  function remark({ at, act, detail }: LogEntry): string {
    // A voided game's id comes before the reason.
    const reason = act === "void" ? detail.replace(/^\S+ ?/, "") : WITH_REASON.includes(act) && detail;
    return [dates.format(at * 1000), reason].filter(Boolean).join(" · ");
  }
</script>

<ul>
  {#each entries as entry, index (index)}<Row text={worded(entry)} note={remark(entry)} />{/each}
</ul>
