<!-- The button that ends my turn. On what may be my last it gives my purse to the Queen, and keeping it asks first. -->
<script lang="ts">
  import Button from "../../../controls/Button.svelte";
  import Confirm, { type Question } from "../../../controls/Confirm.svelte";
  import { t } from "../../../text/wording";
  import { getScene } from "../scene.svelte";

  const WORDS = {
    end: {
      plain: "page-livingstone-end",
      give: "page-livingstone-give-and-end",
      keep: "page-livingstone-keep-and-end",
    },
    pass: {
      plain: "page-livingstone-sit-out-confirm",
      give: "page-livingstone-give-and-sit-out",
      keep: "page-livingstone-keep-and-sit-out",
    },
  };

  let { move }: { move: keyof typeof WORDS } = $props();
  const scene = getScene();
  const count = $derived(scene.me?.coins ?? 0);
  const gift = $derived(`donate ${count}`);
  let question = $state.raw<Question | null>(null);

  function askToKeep() {
    question = {
      title: t("page-livingstone-keep-title", { count }),
      text: `${t("page-livingstone-keep-text")} ${t(`page-livingstone-keep-${scene.guide.chest}`)}`,
      yes: t("page-livingstone-keep-confirm", { count }),
      act: () => scene.send(move),
    };
  }
</script>

{#if scene.guide.may_be_last_turn && scene.can(gift)}
  <Button kind="primary" data-next data-suggested={scene.mark(gift)} onclick={() => scene.send(gift, move)}>
    {t(WORDS[move].give, { count })}
  </Button>
  <Button data-suggested={scene.mark(move)} onclick={askToKeep}>{t(WORDS[move].keep, { count })}</Button>
  <Confirm bind:question />
{:else}
  <Button
    kind="primary"
    icon="check"
    data-next
    data-suggested={scene.mark(move)}
    onclick={() => scene.send(move)}
  >
    {t(WORDS[move].plain)}
  </Button>
{/if}
