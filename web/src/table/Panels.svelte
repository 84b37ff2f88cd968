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
  import type { Sitting } from "./sitting.svelte";

  interface Props {
    sitting: Sitting;
    panel: Panel | null;
    ask: (question: Question) => void;
  }

  let { sitting, panel = $bindable(), ask }: Props = $props();

  const table = $derived(sitting.table);
  const onclose = () => (panel = null);
</script>

{#if panel === "menu"}
  <Menu {sitting} open={(wanted) => (panel = wanted)} {ask} />
{:else if panel === "rules"}
  <LookUp game={table.game} rules={table.view.rules} {onclose} />
{:else if panel === "settings"}
  <SettingsDialog {onclose} />
{:else if panel === "players"}
  <PlayersDialog {sitting} {onclose} />
{:else if panel === "orders" && table.orders}
  <OrdersDialog {sitting} orders={table.orders} {onclose} />
{/if}
