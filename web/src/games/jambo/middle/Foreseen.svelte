<!-- The cards that the viewer knows to lie on top of the deck. -->
<script lang="ts">
  import Icon from "../../../controls/Icon.svelte";
  import { t } from "../../../text/wording";
  import CardFan from "../cards/CardFan.svelte";
  import { getScene } from "../scene";

  const scene = getScene();
  const cards = $derived(scene.view.known.deck);
</script>

{#if cards.length}
  <div class="foreseen">
    <Icon name="eye" />
    <CardFan {cards} label={t("page-jambo-foreseen-cards", { cards })} title={t("page-jambo-foreseen")} />
  </div>
{/if}

<style>
  .foreseen {
    display: flex;
    gap: 0.3em;
    align-items: center;
    justify-content: center;
    color: var(--muted);
  }
  @container stage (width < 820px) or (height < 460px) {
    .foreseen {
      --fan-card: 1.75em;
      flex-direction: column;
      gap: 0;
      width: 2.4em;
    }
  }
</style>
