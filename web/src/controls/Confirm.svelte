<!-- Asks before something that cannot be taken back. -->
<script lang="ts" module>
  export interface Question {
    title: string;
    text: string;
    /** The label of the button that goes ahead. */
    yes: string;
    /** Nothing is destroyed by it. */
    mild?: boolean;
    act: () => unknown;
  }
</script>

<script lang="ts">
  import { t } from "../text/wording";
  import Button from "./Button.svelte";
  import Dialog from "./Dialog.svelte";

  let { question = $bindable() }: { question: Question | null } = $props();

  function answer(act?: () => unknown) {
    question = null;
    act?.();
  }
</script>

{#if question}
  <Dialog title={question.title} onclose={() => answer()}>
    <p>{question.text}</p>
    {#snippet actions()}
      <Button data-autofocus onclick={() => answer()}>{t("page-cancel")}</Button>
      <Button kind={question?.mild ? "primary" : "danger"} onclick={() => answer(question?.act)}>
        {question?.yes}
      </Button>
    {/snippet}
  </Dialog>
{/if}
