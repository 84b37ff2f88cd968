<!-- Everyone's cards, for looking back on a game that is over. -->
<script lang="ts">
  import { t } from "../../../text/wording";
  import { stacked } from "../counting";
  import Card from "../pieces/Card.svelte";
  import Token from "../pieces/Token.svelte";
  import { getScene } from "../scene.svelte";

  let { hands }: { hands: string[][] } = $props();
  const scene = getScene();
  const holders = $derived([...hands.keys()].filter((seat) => hands[seat].length));
</script>

<section aria-label={t("page-livingstone-open-hands")}>
  {#each holders as seat (seat)}
    {const stacks = $derived(stacked(hands[seat]))}
    {const name = $derived(scene.props.names[seat])}
    <div class="holder" style:--stacks={stacks.length}>
      <span class="who"><Token name="tents/{seat}" /><span title={name}>{name}</span></span>
      <ul aria-label={t("page-livingstone-hand-of", { player: name })}>
        {#each stacks as { card, count } (card)}
          <li title={t(`livingstone-effect-${card}`)}><Card {card} {count} /></li>
        {/each}
      </ul>
    </div>
  {:else}
    <p>{t("page-livingstone-no-hands")}</p>
  {/each}
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.7em;
    min-height: 6.3em;
    padding: 0.3em 0.7em 0.5em;
    border-radius: var(--radius-3);
    background: var(--sunken);
  }
  .holder {
    display: grid;
    flex: 0 1 calc(var(--stacks) * 5em);
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 0.15em;
    min-width: 0;
  }
  .who {
    --token: 1.2em;
    display: flex;
    gap: 0.25em;
    align-items: center;
    font-size: 0.8em;
    font-weight: 700;
  }
  .who > span {
    overflow: hidden;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  ul {
    display: grid;
    grid-auto-rows: 4em;
    grid-template-columns: repeat(auto-fit, minmax(4.6em, 1fr));
    gap: 0.2em;
  }
  p {
    margin: auto;
    color: var(--muted);
    font-size: 0.85em;
  }
</style>
