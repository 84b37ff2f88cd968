<!-- The club's members, the newest first. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { asMe } from "../../api/club.svelte";
  import type { Account, Roster } from "../../api/schema";
  import Button from "../../controls/Button.svelte";
  import { reported } from "../../controls/toasts.svelte";
  import { t } from "../../text/wording";
  import { date } from "../dates";
  import Field from "../Field.svelte";
  import Panel from "../Panel.svelte";
  import Row from "../Row.svelte";
  import MemberDialog from "./MemberDialog.svelte";

  let { onchange }: { onchange: () => void } = $props();
  let search = $state("");
  let roster = $state.raw<Roster>({ members: [], count: 0 });
  let managed = $state.raw<Account | null>(null);

  async function list(query: { search: string; offset: number }) {
    const found = await reported(asMe<Roster>("GET", "/organiser/members", { query }));
    // A slow answer must not replace that to what has been typed since.
    if (found && query.search === search)
      roster = { ...found, members: [...roster.members.slice(0, query.offset), ...found.members] };
  }

  function changed(old: Account, now: Account) {
    roster = { ...roster, members: roster.members.map((each) => (each.name === old.name ? now : each)) };
    onchange();
  }

  function remark(member: Account): string {
    const marks = (["organiser", "suspended", "muted"] as const).filter((mark) => member[mark]);
    const since = t("page-organiser-joined", { date: date(member.joined_at) });
    return [...marks.map((mark) => t(`page-organiser-is-${mark}`)), since].join(" · ");
  }

  $effect(() => {
    const query = { search, offset: 0 };
    untrack(() => list(query));
  });
</script>

<Panel title={t("page-organiser-members", { count: roster.count })}>
  <Field
    label={t("page-organiser-search")}
    autocomplete="off"
    maxlength={100}
    required={false}
    bind:value={search}
  />
  <ul>
    {#each roster.members as member, index (index)}
      <Row text={member.name} note={remark(member)}>
        {#if !member.organiser}
          <Button
            size="small"
            label={t("page-organiser-manage-one", { name: member.name })}
            onclick={() => (managed = member)}
          >
            {t("page-organiser-manage")}
          </Button>
        {/if}
      </Row>
    {/each}
  </ul>
  {#if roster.members.length < roster.count}
    <Button onclick={() => list({ search, offset: roster.members.length })}>
      {t("page-organiser-show-more")}
    </Button>
  {/if}
</Panel>
{#if managed}<MemberDialog member={managed} onchange={changed} onclose={() => (managed = null)} />{/if}
