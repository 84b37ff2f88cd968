<!-- The best few moves with their chances, and the reasons and plan of the one that is lit. -->
<script lang="ts">
  import Button from "../controls/Button.svelte";
  import Icon from "../controls/Icon.svelte";
  import { closeOnBack } from "../navigation/sheets";
  import { t } from "../text/wording";
  import { percent } from "./figures";
  import type { Hints } from "./hints.svelte";
  import { wordsOf } from "./lines";
  import Reasons from "./Reasons.svelte";
  import Steps from "./Steps.svelte";

  let { hints, above }: { hints: Hints; above: boolean } = $props();

  const name = $props.id();
  const chosen = $derived(hints.advice[hints.chosen]);

  $effect(() => closeOnBack(() => hints.dismiss()));
</script>

<section class={{ above }} aria-label={t("page-coach-hint")}>
  <h2 class={{ "visually-hidden": above }}><Icon name="bulb" /> {t("page-coach-hint")}</h2>
  <div class="first">
    {#if chosen}
      <fieldset>
        <legend class={above ? "visually-hidden" : "note"}>{t("page-coach-best-moves")}</legend>
        <div class="moves">
          {#each hints.advice as advice, place (advice.move)}
            <label class={{ chosen: place === hints.chosen }} style:--chance="{100 * advice.chance}%">
              <input type="radio" {name} value={place} bind:group={hints.chosen} />
              <span class="focus-ring"></span>
              <span>{wordsOf(advice)[0].replaceAll("+", "+\u200b")}</span>
              <b>{percent(advice.chance)}</b>
            </label>
          {/each}
        </div>
      </fieldset>
    {:else if hints.thinking}
      <p>{t("page-coach-thinking")}</p>
    {:else}
      {#if !above}<p class="note">{t("page-coach-plan")}</p>{/if}
      <Steps label={t("page-coach-plan")} moves={hints.planInWords} next={0} />
    {/if}
  </div>
  <span class="dismiss">
    <Button
      kind="quiet"
      size="small"
      icon="close"
      label={t("page-dismiss")}
      onclick={() => hints.dismiss()}
    />
  </span>
  {#if chosen}
    <div class="why">
      <Reasons reasons={chosen.reasons} />
      {#if chosen.plan.length}
        <div>
          <b>{t("page-coach-then")}</b>
          <Steps label={t("page-coach-plan")} moves={wordsOf(chosen).slice(1)} />
        </div>
      {/if}
      {#if hints.underChangedValues}<p class="note">{t("coach-changed-values")}</p>{/if}
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template: "title dismiss" "first first" "why why" / minmax(0, 1fr) auto;
    align-items: center;
    align-content: start;
    max-height: var(--coach-height);
    padding: var(--space-2) var(--space-3) var(--space-3);
    overflow-y: auto;
    border-bottom: 2px solid var(--suggested);
    background: var(--suggested-wash);
    font-size: var(--text-s);
  }
  h2 {
    grid-area: title;
    color: var(--suggested);
    font-size: 1.125rem;
  }
  .first {
    grid-area: first;
  }
  .dismiss {
    grid-area: dismiss;
    margin-right: calc(-1 * var(--space-2));
  }
  .note {
    margin-bottom: 6px;
    padding: 0;
    font-size: var(--text-xs);
  }
  .moves {
    display: grid;
    gap: 6px;
  }
  label {
    position: relative;
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    min-height: 42px;
    padding: 3px var(--space-2) 6px;
    border: 1px solid var(--line-strong);
    border-radius: 8px;
    /* The chance, as a bar along the foot. */
    background:
      linear-gradient(90deg, var(--suggested) var(--chance), var(--line) 0) bottom / 100% 3px no-repeat,
      var(--raised);
    line-height: 1.15;
  }
  label b {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .chosen {
    border-color: var(--suggested);
    box-shadow: 0 0 0 1.5px var(--suggested);
    font-weight: 600;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    cursor: pointer;
    opacity: 0;
  }
  .why {
    display: grid;
    grid-area: why;
    gap: var(--space-2);
    margin-top: var(--space-3);
  }
  .above {
    grid-template-areas: "first dismiss" "why why";
    max-height: var(--coach-height);
    padding: 6px var(--space-2);
    font-size: clamp(var(--text-xs), 2vw, var(--text-s));
  }
  .above .moves {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }
  .above .why {
    gap: 2px;
    margin-top: 6px;
  }
  @media (max-height: 420px) {
    section {
      padding: 0 var(--space-2) var(--space-2);
      font-size: var(--text-xs);
    }
    label {
      min-height: 34px;
    }
  }
  @media (max-width: 520px) {
    label {
      flex-direction: column;
      gap: 1px;
      padding-inline: 3px;
      overflow-wrap: anywhere;
      text-align: center;
    }
  }
</style>
