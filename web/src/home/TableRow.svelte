<!-- One of my tables in a list. -->
<script lang="ts">
  import { maySaveRecord, saveRecord } from "../api/record";
  import { reported } from "../controls/toasts.svelte";
  import Button from "../controls/Button.svelte";
  import { ownSeat, seatNames, standing } from "../table/names";
  import { ago } from "../text/time";
  import { joined, t } from "../text/wording";
  import { art } from "../theme/art";
  import type { Listed } from "./listing.svelte";

  let { table, ondelete }: { table: Listed; ondelete: () => void } = $props();

  const game = $derived(t(`${table.game}-title`));
  const me = $derived(ownSeat(table.seats));
  const company = $derived.by(() => {
    const rivals = table.seats.filter((seat, index) => index !== me && seat.kind !== "empty");
    const bots = rivals.filter((seat) => seat.kind === "bot");
    const names = seatNames(table.seats).filter(
      (_, index) => index !== me && table.seats[index].kind === "person",
    );
    if (bots.length)
      names.push(
        bots.length > 1 ? t("page-bot-count", { count: bots.length }) : t("page-bot", { level: bots[0].bot }),
      );
    return names;
  });
  const committed = $derived(table.status !== "over" && !table.private && table.move_count > 0);
</script>

<li class={{ mine: table.my_turn }}>
  <a href="/t/{table.id}">
    <img src={art(`covers/${table.game}`)} alt="" />
    <span class="words">
      <b>{company.length ? t("page-game-with", { game, names: joined(company) }) : game}</b>
      <span class="facts">
        <span class="standing">{standing(table)}</span>
        <span>{ago(table.updated_at)}</span>
      </span>
    </span>
  </a>
  {#if maySaveRecord(table)}
    <Button
      kind="quiet"
      icon="save"
      label={t("page-save-record")}
      onclick={() => reported(saveRecord(table, table.key))}
    />
  {/if}
  {#if !committed}<Button kind="quiet" icon="trash" label={t("page-delete-game")} onclick={ondelete} />{/if}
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
  li > :global(button.square) {
    width: 38px;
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
    gap: 0 var(--space-2);
    color: var(--muted);
    font-size: 0.8125rem;
    overflow-wrap: anywhere;
  }
  .standing {
    font-weight: 600;
  }
  .mine .standing {
    padding-inline: var(--space-2);
    border-radius: 10px;
    background: var(--gold);
    color: var(--ink);
  }
</style>
