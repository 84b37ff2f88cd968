<!-- One player's panel: score, last die and holdings. A tap opens the same in words. -->
<script lang="ts">
  import Icon from "../../../controls/Icon.svelte";
  import { longestWord, t } from "../../../text/wording";
  import { rowBonuses } from "../counting";
  import { arrive } from "../motion";
  import Amount from "../pieces/Amount.svelte";
  import Die from "../pieces/Die.svelte";
  import Token from "../pieces/Token.svelte";
  import { getScene } from "../scene.svelte";
  import ExplorerSheet from "./ExplorerSheet.svelte";
  import { factsOf } from "./facts";

  let { seat }: { seat: number } = $props();
  const scene = getScene();
  const name = $derived(scene.props.names[seat]);
  const facts = $derived(factsOf(scene, seat));
  const playing = $derived(!scene.view.result && !scene.scoring.running);
  const active = $derived(playing && scene.view.to_move === seat);
  const done = $derived(playing && !active && !scene.guide.in_round[seat]);
  const die = $derived(playing && !done ? scene.view.players[seat].last_die : 0);
  const bonus = $derived(scene.view.result ? 0 : rowBonuses(scene.guide, seat));
  let open = $state(false);
</script>

<li
  class={["explorer", { active }]}
  aria-current={active}
  data-spot="player-{seat}"
  style:--colour="var(--player-{seat})"
>
  <button
    class="who"
    aria-label={t("page-livingstone-details", { player: name })}
    onclick={() => (open = true)}
  >
    <Token name="tents/{seat}" place="tents-{seat}" />
    <span class="name" title={name} style:--letters={Math.min(10, longestWord(name))}>{name}</span>
  </button>
  <span class="badge">{@render scene.props.seatBadge(seat)}</span>
  <span class="score"><Amount {...facts.score} floats /></span>
  <span class="holdings">
    <span class="money">
      <Amount {...facts.money} floats />
      <span class="chest"><Amount {...facts.chest} place="chest-{seat}" /></span>
    </span>
    <span class="spare"><Amount {...facts.cards} /></span>
    <span class="spare"><Amount {...facts.tents} /></span>
  </span>
  <span class="gems">
    {#each facts.gems as gems (gems.token)}<Amount {...gems} />{/each}
  </span>
  <span class="round">
    {#if bonus}
      {const about = $derived(t("page-livingstone-bonus-now", { points: bonus }))}
      <span class="bonus" role="img" aria-label={about} title={about}>
        {t("page-livingstone-gain", { points: bonus })}
      </span>
    {/if}
    {#if done}
      <span
        class="status"
        role="img"
        aria-label={t("page-livingstone-done-about")}
        title={t("page-livingstone-done-about")}
      >
        <span class="word">{t("page-livingstone-done")}</span><span class="tick"><Icon name="check" /></span>
      </span>
    {/if}
    {#key die}
      {#if die}
        {const about = $derived(t("page-livingstone-last-die", { die }))}
        <span
          class="die"
          role="img"
          aria-label={about}
          title={about}
          in:arrive|global={{ from: "dice", duration: scene.motion }}
        >
          <Die face={die} />
        </span>
      {/if}
    {/key}
  </span>
  {#if open}<ExplorerSheet {seat} onclose={() => (open = false)} />{/if}
</li>

<style>
  .explorer {
    position: relative;
    display: grid;
    grid-template:
      "who badge score" minmax(1.7em, auto)
      "holdings holdings holdings" 1.5em
      "gems gems gems" 1.6em
      / minmax(0, max-content) 1fr auto;
    gap: 0.15em 0.3em;
    align-items: center;
    padding: 0.4em 0.6em 0.4em 0.85em;
    border-radius: var(--radius-2);
    background: linear-gradient(90deg, var(--colour) 0.3em, transparent 0) var(--surface);
    box-shadow: var(--shadow-1);
    transition:
      background-color var(--slow),
      box-shadow var(--slow);
  }
  .active {
    background-color: var(--raised);
    box-shadow:
      0 0 0 2px var(--text),
      var(--shadow-2);
  }
  .who {
    --token: 1.5em;
    display: flex;
    grid-area: who;
    gap: 0.35em;
    align-items: center;
    min-width: 0;
    outline: none;
    font-weight: 700;
  }
  .who::after {
    position: absolute;
    inset: 0;
    border-radius: var(--radius-2);
    content: "";
  }
  .who:focus-visible::after {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }
  .name {
    min-width: 0;
    margin-block: -0.15em;
    padding-block: 0.15em;
    overflow: hidden;
    line-height: 1.05;
    overflow-wrap: normal;
    text-align: start;
    text-overflow: ellipsis;
  }
  .badge {
    display: flex;
    grid-area: badge;
  }
  .score {
    --token: 0.95em;
    display: flex;
    grid-area: score;
    justify-self: end;
    font-size: 1.3em;
  }
  .score :global(.change) {
    inset: auto 100% -0.2em auto;
  }
  .bonus {
    padding: 0.1em 0.3em;
    border-radius: var(--radius-1);
    background: var(--chosen-wash);
    color: var(--chosen);
    font-size: 0.75em;
    font-weight: 700;
  }
  .holdings,
  .gems {
    display: flex;
    font-size: 0.9em;
  }
  .holdings {
    grid-area: holdings;
    justify-content: space-between;
  }
  .holdings span {
    display: flex;
    align-items: center;
  }
  .money {
    gap: 0.25em;
  }
  /* In brackets, because the chest is a part of the money and does not come on top of it. */
  .chest::before,
  .chest::after {
    color: var(--muted);
    content: "(";
  }
  .chest::after {
    content: ")";
  }
  .gems {
    grid-area: gems;
    gap: 0.35em;
  }
  .round {
    --die: 1.6em;
    display: flex;
    grid-area: gems;
    gap: 0.35em;
    align-items: center;
    justify-self: end;
  }
  .status {
    color: var(--muted);
    font-size: 0.75em;
  }
  .tick {
    display: none;
  }
  .die {
    position: relative;
    z-index: 3;
    pointer-events: none;
  }
  @container stage (width < 640px) or (height < 520px) or (orientation: portrait) {
    .explorer {
      grid-template:
        "who who" minmax(1.15em, 1fr)
        "score round" 1.25em
        "holdings holdings" minmax(1em, auto)
        / minmax(0, 1fr) auto;
      gap: 0;
      padding: 0.3em 0.25em 0.1em;
      container: explorer / inline-size;
      background-image: linear-gradient(var(--colour) 0.22em, transparent 0);
    }
    .who {
      --token: 1.2em;
      gap: 0.15em;
      font-size: 0.82em;
    }
    .badge {
      position: absolute;
      top: -0.35em;
      right: -0.15em;
      scale: 0.8;
    }
    .score {
      font-size: 1.05em;
      justify-self: start;
    }
    .score :global(.change) {
      inset: auto auto -0.2em 100%;
    }
    .holdings {
      --token: 1.1em;
      font-size: 0.78em;
    }
    .money {
      flex: 1;
      flex-wrap: wrap;
      gap: 0;
      justify-content: space-between;
    }
    .chest::before,
    .chest::after {
      content: none;
    }
    .round {
      --die: 1.3em;
      grid-area: round;
    }
    .tick {
      display: flex;
    }
    .word,
    .holdings > .spare,
    .gems,
    .bonus {
      display: none;
    }
  }
  /* The stripe alone tells the colour, and a name shrinks before it is shortened. */
  @container explorer (width < 60px) {
    .who :global(img) {
      display: none;
    }
    .name {
      font-size: clamp(9px, 185cqw / var(--letters), 1em);
    }
  }
  @container explorer (width < 44px) {
    .die {
      display: none;
    }
  }
  @container stage (width < 480px) {
    .explorer:is(:nth-last-child(5), :nth-last-child(5) ~ *) .chest {
      display: none;
    }
  }
  /* With no tooltips to show, the figures give way to the tap that explains them. */
  @media (hover: none) {
    .who::after {
      z-index: 1;
    }
  }
</style>
