<!-- One of my tables in a list. -->
<script lang="ts">
  import { ownerKey } from "../api/keys";
  import { maySaveRecord, saveRecord } from "../api/record";
  import type { TableSummary } from "../api/schema";
  import { withPrefix } from "../browser/prefix";
  import Button from "../controls/Button.svelte";
  import { reported } from "../controls/toasts.svelte";
  import { leavingLabel, mayLeave } from "../friends/leaving";
  import { standing } from "../table/names";
  import { ago, span } from "../text/time";
  import { t } from "../text/wording";
  import { art } from "../theme/art";
  import { callsOf, details, title } from "./summary";

  let { table, ondelete }: { table: TableSummary; ondelete: () => void } = $props();
</script>

<li>
  <a href={withPrefix(`/t/${table.id}`)}>
    <img src={art(`covers/${table.game}`)} alt="" />
    <span class="words">
      <b>{title(table)}</b>
      <span class="facts">
        <span class={["standing", { call: table.my_turn && !table.private }]}>{standing(table)}</span>
        {#each callsOf(table) as call (call)}<span class="call">{t(`page-call-${call}`)}</span>{/each}
        {#if table.my_turn && table.out_of_time_at}
          <span>{t("page-time-left", { time: span(table.out_of_time_at - Date.now() / 1000) })}</span>
        {:else}
          <span>{ago(table.updated_at)}</span>
        {/if}
      </span>
      <span class="facts">{details(table).join(" · ")}</span>
    </span>
  </a>
  <span class="buttons">
    {#if maySaveRecord(table)}
      <Button
        kind="quiet"
        icon="save"
        label={t("page-save-record")}
        onclick={() => reported(saveRecord(table, ownerKey()))}
      />
    {/if}
    {#if mayLeave(table)}
      <Button
        kind="quiet"
        icon={table.leaving === "erase" ? "trash" : "leave"}
        label={t(leavingLabel(table))}
        onclick={ondelete}
      />
    {/if}
  </span>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    padding-right: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius-2);
    background: var(--surface);
    box-shadow: var(--shadow-1);
    color: var(--muted);
  }
  .buttons {
    display: grid;
  }
  .buttons > :global(button.square) {
    --height: 38px;
    font-size: var(--text-s);
  }
  @media (hover: hover) {
    li:hover {
      border-color: var(--line-strong);
      background: var(--raised);
    }
  }
  a {
    display: flex;
    flex: 1;
    gap: var(--space-3);
    align-items: center;
    min-width: 0;
    padding: 6px;
    border-radius: var(--radius-2);
    color: var(--text);
    text-decoration: none;
  }
  img {
    width: clamp(48px, 8vw, 76px);
    height: 52px;
    border-radius: var(--radius-1);
    object-fit: cover;
  }
  .words {
    display: grid;
    gap: 2px;
  }
  b {
    font-size: 0.9375rem;
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 2px var(--space-2);
    color: var(--muted);
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
  }
  .standing,
  .call {
    font-weight: 600;
  }
  .call {
    padding-inline: var(--space-2);
    border-radius: 10px;
    background: var(--gold);
    color: var(--ink);
  }
</style>
