<!-- My results against each level of bot, and the one to try next. -->
<script lang="ts">
  import { mergedKey } from "../api/keys";
  import { explain, request } from "../api/request";
  import type { Progress } from "../api/schema";
  import { reported } from "../controls/toasts.svelte";
  import Button from "../controls/Button.svelte";
  import Icon from "../controls/Icon.svelte";
  import { t } from "../text/wording";
  import { openGameAgainst } from "./games";
  import Section from "./Section.svelte";

  let { game }: { game: string } = $props();

  const progress = $derived(progressIn(game));

  async function progressIn(game: string): Promise<Progress> {
    return request("POST", `/learn/${game}/progress`, { body: { owner_keys: [await mergedKey()] } });
  }
</script>

<Section title={t("page-progress")} about={t("page-progress-about")}>
  {#await progress then { levels, next_level }}
    <table>
      <thead>
        <tr>
          {#each ["level", "won", "played", "latest"] as column (column)}
            <th scope="col">{t(`page-progress-${column}`)}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each levels as { level, won, played, latest } (level)}
          <tr class={{ next: level === next_level }}>
            <th scope="row">
              {t("page-bot", { level })}
              {#if level === next_level}<span class="tag">{t("page-progress-next")}</span>{/if}
            </th>
            <td>{won}</td>
            <td>{played}</td>
            <td>
              {#each latest as win, index (index)}
                <span
                  class={["result", { win }]}
                  role="img"
                  aria-label={t(win ? "page-progress-win" : "page-progress-loss")}
                >
                  <Icon name={win ? "check" : "close"} />
                </span>
              {:else}
                <span class="note">{t("page-progress-no-games")}</span>
              {/each}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    <div class="onward">
      <p class="note">{t("page-progress-rule")}</p>
      <Button icon="play" onclick={() => reported(openGameAgainst(game, next_level))}>
        {t("page-progress-play", { level: next_level })}
      </Button>
    </div>
  {:catch error}
    <p role="alert">{explain(error)}</p>
  {/await}
</Section>

<style>
  table {
    border-collapse: collapse;
    font-size: clamp(0.75rem, 3.4vw, 0.9375rem);
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 7px clamp(3px, 1vw, 8px);
    text-align: center;
  }
  thead th {
    color: var(--muted);
    font-size: 0.875em;
    font-weight: 400;
  }
  tr > :first-child {
    text-align: start;
  }
  tr > :last-child {
    text-align: end;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  tbody th {
    font-weight: 600;
  }
  .next {
    background: var(--lit-wash);
  }
  .tag {
    display: inline-block;
    padding: 1px var(--space-2);
    border-radius: 10px;
    background: var(--gold);
    color: var(--ink);
    font-size: var(--text-xs);
  }
  .result {
    display: inline-grid;
    place-items: center;
    width: 1.7em;
    height: 1.7em;
    margin-left: 2px;
    border-radius: 50%;
    background: var(--sunken);
    color: var(--bad);
    font-size: 0.75em;
    vertical-align: middle;
  }
  .win {
    background: var(--good);
    color: var(--surface);
  }
  .onward {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    align-items: center;
  }
  .onward p {
    flex: 10 1 200px;
  }
  .onward > :global(button) {
    flex: 1 1 auto;
  }
</style>
