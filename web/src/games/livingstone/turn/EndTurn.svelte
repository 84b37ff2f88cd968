<!-- The button that ends my turn. In the last round, one that first gives my purse to the Queen comes before it. -->
<script lang="ts">
  import Button from "../../../controls/Button.svelte";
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

  /** These buttons appear where another just was, so a double tap or a held key must not reach them. */
  function sending(...moves: string[]) {
    return {
      "data-suggested": scene.mark(moves[0]),
      onclick: (event: MouseEvent) => event.detail < 2 && scene.send(...moves),
      onkeydown: (event: KeyboardEvent) => event.repeat && event.key === "Enter" && event.preventDefault(),
    };
  }
</script>

{#if scene.guide.last_round && scene.can(gift)}
  <Button kind="primary" data-next {...sending(gift, move)}>{t(WORDS[move].give, { count })}</Button>
  <Button {...sending(move)}>{t(WORDS[move].keep, { count })}</Button>
{:else}
  <Button kind="primary" icon="check" data-next {...sending(move)}>{t(WORDS[move].plain)}</Button>
{/if}
