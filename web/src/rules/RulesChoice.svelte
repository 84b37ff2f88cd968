<!-- The part of the set-up that picks the rules, and leads to the form for one's own values. -->
<script lang="ts">
  import Button from "../controls/Button.svelte";
  import Choice from "../controls/Choice.svelte";
  import { hasMessage, joined, t } from "../text/wording";
  import { OWN, type ChosenRules } from "./chosen.svelte";
  import { nameOf } from "./values";

  let { rules = $bindable() }: { rules: ChosenRules } = $props();

  const game = $derived(rules.game.name);
  const label = (option: string) => t(option === OWN ? "page-values-own" : `${game}-preset-${option}`);
  const note = $derived.by(() => {
    if (rules.choice !== OWN)
      return t(hasMessage(`${game}-house-values`) ? `${game}-house-values` : "page-house-rulings");
    const keys = Object.keys(rules.forTable);
    const names = joined(keys.map((key) => nameOf(game, [key]).toLocaleLowerCase()));
    const warnings = keys.map((key) => `page-${game}-changed-${key.replaceAll("_", "-")}`).filter(hasMessage);
    return [t("page-values-in-use", { names }), ...warnings.map((id) => t(id))].join(" ");
  });
</script>

<div class="rules">
  <div class="head">
    <span class="caption">
      {rules.options.length > 1 ? t("page-rules") : t("page-only-preset", { preset: label(rules.choice) })}
    </span>
    <Button size="small" icon="settings" onclick={() => (rules.editing = true)}>
      {t("page-values-change")}
    </Button>
  </div>
  {#if rules.options.length > 1}
    <Choice bare legend={t("page-rules")} options={rules.options} {label} bind:value={rules.choice} />
  {/if}
  <p class="note">{note}</p>
  {#if rules.edited}
    <div class="head">
      <p class="note">{t("page-values-unused")}</p>
      <Button size="small" onclick={() => rules.dropDraft()}>{t("page-values-drop")}</Button>
    </div>
  {/if}
</div>

<style>
  .rules {
    display: grid;
    gap: 6px;
  }
  .head {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
  }
  .caption {
    margin: 0;
  }
</style>
