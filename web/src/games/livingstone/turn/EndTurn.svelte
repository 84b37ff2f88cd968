<!-- The button that ends my turn. On what may be my last it gives my purse to the Queen, and keeping money asks first. -->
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

  /** Gems or cards that could still become a gift, while the chest may need one. */
  const unsold = $derived(
    scene.guide.may_be_last_turn &&
      scene.guide.chest !== "safe" &&
      (scene.view.legal_moves.some((legal) => legal.startsWith("sell ")) ||
        Object.values(scene.guide.card_gains).some(({ coins }) => coins > 0)),
  );

  function askToKeep() {
    const standing = t(`page-livingstone-keep-${scene.guide.chest}`);
    question = {
      title: t("page-livingstone-keep-title", { count }),
      text: `${t("page-livingstone-keep-text")} ${standing}`,
      yes: t("page-livingstone-keep-confirm", { count }),
      act: () => scene.send(move),
    };
  }

  function leave(label: string, ...moves: string[]) {
    const act = () => scene.send(...moves);
    if (!unsold) return act();
    question = {
      title: t("page-livingstone-unsold-title"),
      text: t("page-livingstone-unsold-text"),
      yes: label,
      act,
    };
  }
</script>

{#if scene.guide.may_be_last_turn && scene.can(gift)}
  {const label = $derived(t(WORDS[move].give, { count }))}
  <Button kind="primary" data-next data-suggested={scene.mark(gift)} onclick={() => leave(label, gift, move)}>
    {label}
  </Button>
  <Button data-suggested={scene.mark(move)} onclick={askToKeep}>{t(WORDS[move].keep, { count })}</Button>
{:else}
  {const label = $derived(t(WORDS[move].plain))}
  <Button
    kind="primary"
    icon="check"
    data-next
    data-suggested={scene.mark(move)}
    onclick={() => leave(label, move)}
  >
    {label}
  </Button>
{/if}
<Confirm bind:question />
