<!-- In the waiting room of a rated or listed table: its terms, and the way for a member to sit down. -->
<script lang="ts">
  import { asMe, club } from "../api/club.svelte";
  import type { TableState } from "../api/schema";
  import { clockLabel } from "../clocks/setting";
  import Button from "../controls/Button.svelte";
  import { reported } from "../controls/toasts.svelte";
  import { route } from "../navigation/route.svelte";
  import { t } from "../text/wording";

  let { table, joining }: { table: TableState; joining: boolean } = $props();

  async function join() {
    const body = { invite: route.invite };
    if (!(await reported(asMe("POST", `/tables/${table.id}/join`, { body })))) return;
    route.dropFragment();
    route.read();
  }

  function signIn() {
    const invite = route.invite ? `&invite=${encodeURIComponent(route.invite)}` : "";
    route.go(`/club/account#table=${table.id}${invite}`);
  }
</script>

{#if table.rated}<p>{t("page-fair-terms")}</p>{/if}
{#if table.time_control}
  <p class="note">{t("page-fair-clock", { clock: clockLabel(table.time_control) })}</p>
{/if}
{#if joining}
  {#await reported(club.refresh()) then}
    {#if club.me}
      <Button kind="primary" size="large" onclick={join}>{t("page-sit-down")}</Button>
    {:else}
      <p>{t("page-fair-members-only")}</p>
      <Button kind="primary" onclick={signIn}>{t("page-fair-sign-in")}</Button>
    {/if}
  {/await}
{:else if table.listed}
  <p class="note">{t("page-fair-listed")}</p>
{/if}
