<!-- The dialog that is open over a game, if any. -->
<script lang="ts" module>
  export type Panel = "menu" | "rules" | "settings" | "players" | "orders";
</script>

<script lang="ts">
  import type { Question } from "../controls/Confirm.svelte";
  import OrdersDialog from "../friends/OrdersDialog.svelte";
  import PlayersDialog from "../friends/PlayersDialog.svelte";
  import LookUp from "../lookup/LookUp.svelte";
  import SettingsDialog from "../settings/SettingsDialog.svelte";
  import Menu from "./Menu.svelte";
  import type { CoachedClient } from "../coach/client.svelte";

  interface Props {
    client: CoachedClient;
    panel: Panel | null;
    ask: (question: Question) => void;
  }

  let { client, panel = $bindable(), ask }: Props = $props();

  const table = $derived(client.table);
  const onclose = () => (panel = null);
</script>

{#if panel === "menu"}
  <Menu {client} open={(wanted) => (panel = wanted)} {ask} />
{:else if panel === "rules"}
  <LookUp game={table.game} rules={table.view.rules} edition={table.view.edition} {onclose} />
{:else if panel === "settings"}
  <SettingsDialog {onclose} />
{:else if panel === "players"}
  <PlayersDialog {client} {onclose} />
{:else if panel === "orders" && table.orders}
  <OrdersDialog {client} orders={table.orders} {onclose} />
{/if}
