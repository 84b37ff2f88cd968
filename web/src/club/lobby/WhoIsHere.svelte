<!-- The members who are in the lobby or at a listed table. -->
<script lang="ts">
  import { club } from "../../api/club.svelte";
  import type { GameInfo, Present } from "../../api/schema";
  import Button from "../../controls/Button.svelte";
  import { t } from "../../text/wording";
  import Panel from "../Panel.svelte";
  import { ratingText } from "../ratings/figures";
  import PlayerName from "../ratings/PlayerName.svelte";
  import ChallengeDialog from "./ChallengeDialog.svelte";
  import FindMember from "./FindMember.svelte";

  let { here, games }: { here: Present[]; games: GameInfo[] } = $props();

  const others = $derived(here.filter(({ name }) => name !== club.me?.name));
  let challenged = $state<string | null>(null);
  let finding = $state(false);

  function facts({ ratings, table }: Present): string {
    const rated = Object.entries(ratings).map(
      ([game, rating]) => `${t(`${game}-title`)}\u00a0${ratingText(rating)}`,
    );
    return [...(table ? [t("page-lobby-at-table")] : []), ...rated].join(" · ") || t("page-lobby-no-rating");
  }
</script>

<Panel title={t("page-lobby-here")}>
  {#snippet actions()}
    <Button size="small" onclick={() => (finding = true)}>{t("page-lobby-find-member")}</Button>
  {/snippet}
  {#if others.length}
    <ul>
      {#each others as member (member.name)}
        {const name = $derived(member.name)}
        <li>
          <p><PlayerName {name} /> <span class="note">{facts(member)}</span></p>
          <Button label={t("page-lobby-challenge-whom", { name })} onclick={() => (challenged = name)}>
            {t("page-lobby-challenge")}
          </Button>
        </li>
      {/each}
    </ul>
  {:else}
    <p class="note">{t("page-lobby-alone")}</p>
  {/if}
</Panel>
{#if finding}<FindMember onclose={() => (finding = false)} />{/if}
{#if challenged}<ChallengeDialog name={challenged} {games} onclose={() => (challenged = null)} />{/if}

<style>
  li {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }
  li p {
    flex: 1;
    min-width: 0;
  }
  li .note {
    display: block;
  }
</style>
