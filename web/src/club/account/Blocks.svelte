<!-- The members whom I have blocked. -->
<script lang="ts">
  import Button from "../../controls/Button.svelte";
  import { reported } from "../../controls/toasts.svelte";
  import { t } from "../../text/wording";
  import Field from "../Field.svelte";
  import Form from "../Form.svelte";
  import Panel from "../Panel.svelte";
  import Row from "../Row.svelte";
  import Dialog from "../../controls/Dialog.svelte";
  import { setBlocked } from "./blocking";

  let { blocked, onchange }: { blocked: string[]; onchange: () => void } = $props();
  let asking = $state(false);
  let name = $state("");

  async function block() {
    await setBlocked(name, true);
    [asking, name] = [false, ""];
    onchange();
  }
</script>

<Panel title={t("page-account-blocked")}>
  {#snippet actions()}
    <Button size="small" icon="plus" onclick={() => (asking = true)}>
      {t("page-account-block-someone")}
    </Button>
  {/snippet}
  <p class="note">{t("page-account-blocked-text")}</p>
  {#if blocked.length}
    <ul>
      {#each blocked as other (other)}
        <Row text={other}>
          <Button size="small" onclick={() => reported(setBlocked(other, false)).then(onchange)}>
            {t("page-account-unblock")}
          </Button>
        </Row>
      {/each}
    </ul>
  {/if}
</Panel>
{#if asking}
  <Dialog title={t("page-account-block-someone")} onclose={() => (asking = false)}>
    <Form action={t("page-account-block")} send={block}>
      <Field label={t("page-club-name")} autocomplete="off" data-autofocus bind:value={name} />
    </Form>
  </Dialog>
{/if}
