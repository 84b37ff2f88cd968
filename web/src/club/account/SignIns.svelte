<!-- The devices on which I am signed in. -->
<script lang="ts">
  import { asMe } from "../../api/club.svelte";
  import type { SignIn } from "../../api/schema";
  import Button from "../../controls/Button.svelte";
  import { reported } from "../../controls/toasts.svelte";
  import { ago } from "../../text/time";
  import { t } from "../../text/wording";
  import { date } from "../dates";
  import Panel from "../Panel.svelte";
  import Row from "../Row.svelte";

  let { signIns, onchange }: { signIns: SignIn[]; onchange: () => void } = $props();

  const end = (path: string) => reported(asMe("DELETE", `/account/sign-ins${path}`)).then(onchange);
</script>

<Panel title={t("page-account-sign-ins")}>
  <ul>
    {#each signIns as { id, device, started_at, used_at, current } (id)}
      <Row
        text={device || t("page-account-unknown-device")}
        note={current
          ? t("page-account-this-device")
          : t("page-account-used", { date: date(started_at), ago: ago(used_at) })}
      >
        {#if !current}<Button size="small" onclick={() => end(`/${id}`)}>{t("page-account-end")}</Button>{/if}
      </Row>
    {/each}
  </ul>
  {#if signIns.length > 2}<Button onclick={() => end("")}>{t("page-account-end-others")}</Button>{/if}
</Panel>
