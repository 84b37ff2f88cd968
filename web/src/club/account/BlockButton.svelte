<!-- Blocks another member, or lifts the block. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { asMe } from "../../api/club.svelte";
  import type { Blocked } from "../../api/schema";
  import Button from "../../controls/Button.svelte";
  import Confirm, { type Question } from "../../controls/Confirm.svelte";
  import { reported } from "../../controls/toasts.svelte";
  import { t } from "../../text/wording";
  import { setBlocked } from "./blocking";

  let { name }: { name: string } = $props();
  let blocked = $state.raw<string[]>();
  let question = $state.raw<Question | null>(null);

  async function follow(answer: Promise<Blocked>) {
    blocked = (await reported(answer))?.blocked ?? blocked;
  }

  function ask() {
    question = {
      title: t("page-account-block-title", { name }),
      text: t("page-account-blocked-text"),
      yes: t("page-account-block"),
      mild: true,
      act: () => follow(setBlocked(name, true)),
    };
  }

  onMount(() => follow(asMe("GET", "/account")));
</script>

{#if blocked?.includes(name)}
  <Button onclick={() => follow(setBlocked(name, false))}>{t("page-account-unblock")}</Button>
{:else}
  <Button kind="quiet" disabled={!blocked} onclick={ask}>{t("page-account-block")}</Button>
{/if}
<Confirm bind:question />
