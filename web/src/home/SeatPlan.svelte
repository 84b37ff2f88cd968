<!-- Who is to sit in each seat. -->
<script lang="ts">
  import Button from "../controls/Button.svelte";
  import Icon from "../controls/Icon.svelte";
  import { t } from "../text/wording";
  import type { PlannedSeat } from "../table/plan";

  interface Props {
    seats: PlannedSeat[];
    least: number;
    most: number;
    levels: string[];
    usualBot: string;
    /** Of a saved game's seats. They are in playing order, any may be mine, and none a friend's. */
    facts?: string[];
    longestName: number;
  }

  let { seats = $bindable(), least, most, levels, usualBot, facts, longestName }: Props = $props();

  const saved = $derived(facts !== undefined);
  const withFriends = $derived(seats.some(({ kind }) => kind === "friend"));
  const named = $derived(withFriends || seats.filter(({ kind }) => kind === "me").length > 1);
  const another = $derived(seats.at(-1)!.kind);

  /** Once one seat is known to be mine, bots are offered for those that are still to be chosen. */
  function choose(seat: PlannedSeat, kind: string) {
    seat.kind = kind;
    if (kind === "me") for (const other of seats) other.kind ||= usualBot;
  }
</script>

<fieldset>
  <legend class="caption">{t("page-players")}</legend>
  <ol>
    {#each seats as seat, index (seat)}
      {const number = $derived(index + 1)}
      {const own = $derived(index === 0 && !saved)}
      <li>
        <span class="face">
          <Icon
            name={seat.kind === "me" || !seat.kind ? "person" : seat.kind === "friend" ? "link" : "bot"}
          />
        </span>
        {#if !own}
          <select
            class={{ narrow: named && seat.kind === "me" }}
            aria-label={t("page-seat", { number })}
            required
            bind:value={() => seat.kind, (kind) => choose(seat, kind)}
          >
            {#if !seat.kind}<option value="">{t("page-saved-choose")}</option>{/if}
            {#each levels as level (level)}<option value="bot:{level}">
                {t("page-bot", { level })}
              </option>{/each}
            {#if !saved}<option value="friend">{t("page-kind-friend")}</option>{/if}
            <option value="me">
              {t(saved && !named && seat.kind === "me" ? "page-you" : "page-kind-here")}
            </option>
          </select>
        {:else if !named}
          <b>{t("page-you")}</b>
        {/if}
        {#if named && seat.kind === "me"}
          <input
            type="text"
            aria-label={own ? t("page-your-name") : t("page-name-in-seat", { number })}
            placeholder={t(own ? "page-your-name" : "page-name")}
            autocomplete={own ? "nickname" : "off"}
            required={own && withFriends}
            maxlength={longestName}
            bind:value={seat.name}
          />
        {/if}
        {#if !own && seats.length > least}
          <Button
            kind="quiet"
            icon="close"
            label={t("page-remove-seat", { number })}
            onclick={() => seats.splice(index, 1)}
          />
        {/if}
        {#if facts}<p class="note facts">{facts[index]}</p>{/if}
      </li>
    {/each}
  </ol>
  <div class="foot">
    <p class="note">{t(saved ? "page-order-saved" : "page-order-drawn")}</p>
    {#if seats.length < most}
      <Button size="small" icon="plus" onclick={() => seats.push({ kind: another, name: "" })}>
        {t("page-add-seat")}
      </Button>
    {/if}
  </div>
</fieldset>

<style>
  ol {
    display: grid;
    gap: 6px;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    align-items: center;
    min-height: 42px;
  }
  .facts {
    flex-basis: 100%;
    padding: 2px 0 var(--space-1) 44px;
  }
  .face {
    display: grid;
    flex: none;
    place-items: center;
    width: 36px;
    height: 36px;
    border-radius: 50%;
    background: var(--sunken);
  }
  b {
    padding-left: var(--space-1);
  }
  select,
  input {
    flex: 1;
    width: 0;
  }
  select.narrow {
    flex: 0 0 132px;
  }
  li > :global(button) {
    margin-inline: -4px -8px;
  }
  .foot {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    justify-content: space-between;
    margin-top: var(--space-2);
  }
  .foot > :global(button) {
    flex: none;
  }
</style>
