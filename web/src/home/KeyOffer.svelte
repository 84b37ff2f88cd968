<!-- After an owner link on a shared server: asks whether this browser should go on with that link's key. -->
<script lang="ts">
  import { dropOfferedKey, offeredKey, switchOwnerKey } from "../api/keys";
  import Button from "../controls/Button.svelte";
  import Callout from "../controls/Callout.svelte";
  import { t } from "../text/wording";

  let { onswitch }: { onswitch: () => void } = $props();
  let key = $state(offeredKey());

  function close() {
    dropOfferedKey();
    key = null;
  }

  function accept() {
    switchOwnerKey(key!);
    close();
    onswitch();
  }
</script>

{#if key}
  <Callout icon="link" ondismiss={close}>
    {t("page-key-offer")}
    {#snippet actions()}<Button size="small" onclick={accept}>{t("page-key-offer-accept")}</Button>{/snippet}
  </Callout>
{/if}
