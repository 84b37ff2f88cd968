<!-- Everything under /club: the club's name, its tabs, and the screen that the address names. -->
<script lang="ts">
  import { club } from "../api/club.svelte";
  import { explain } from "../api/request";
  import Bar from "../controls/Bar.svelte";
  import Button from "../controls/Button.svelte";
  import Callout from "../controls/Callout.svelte";
  import MessageScreen from "../controls/MessageScreen.svelte";
  import SettingsDialog from "../settings/SettingsDialog.svelte";
  import { catalogue } from "../text/catalogue.svelte";
  import { t } from "../text/wording";
  import Door from "./account/Door.svelte";
  import { mayOpen, SCREENS } from "./screens";
  import Tabs from "./Tabs.svelte";

  let { path }: { path: string[] } = $props();
  let settings = $state(false);

  const start = () =>
    Promise.all([club.refresh(), catalogue.include(SCREENS.flatMap(({ messages }) => messages))]);
  let started = $state.raw(start());

  const title = $derived(club.info?.name ?? t("page-club"));
  const open = $derived(SCREENS.filter((screen) => mayOpen(screen, club.me)));
  const screen = $derived(path.length ? SCREENS.find(({ name }) => name === path[0]) : open[0]);
</script>

<svelte:head><title>{title} · {t("page-karibu")}</title></svelte:head>

{#await started}
  <MessageScreen patient title={t("page-loading")} />
{:then}
  <div class="club">
    <Bar>
      <h1>{title}</h1>
      <Button kind="quiet" icon="person" href="/club/account" label={club.me?.name}>
        {#if club.me}<span class="me">{club.me.name}</span>{:else}{t("page-club-sign-in")}{/if}
      </Button>
      <Button kind="quiet" icon="settings" label={t("page-settings")} onclick={() => (settings = true)} />
    </Bar>
    <Tabs screens={open} current={screen?.name} />
    <main>
      {#if club.me?.suspended}<Callout icon="warning">{t("page-club-suspended")}</Callout>{/if}
      {#if !screen}
        <p>{t("page-club-not-found")}</p>
      {:else if open.includes(screen)}
        {#await screen.load() then { default: Screen }}
          <Screen path={path.slice(1)} />
        {:catch}
          <p role="alert">{t("page-unreachable")}</p>
        {/await}
      {:else if !club.me}
        <Door />
      {:else if !club.me.suspended}
        <p>{t("page-club-organisers-only")}</p>
      {/if}
    </main>
  </div>
{:catch error}
  <MessageScreen {title} text={error.body ? explain(error) : t("page-unreachable")}>
    <Button kind="primary" onclick={() => (started = start())}>{t("page-try-again")}</Button>
  </MessageScreen>
{/await}
{#if settings}<SettingsDialog onclose={() => (settings = false)} />{/if}

<style>
  .club {
    --measure: 1040px;
  }
  h1,
  .me {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  h1 {
    flex: 1;
  }
  .me {
    max-width: 24vw;
  }
  @media (max-width: 700px) {
    .me {
      display: none;
    }
  }
  main {
    display: grid;
    grid-template-columns: minmax(0, var(--measure));
    gap: var(--space-5);
    place-content: start center;
    padding: var(--space-5) var(--space-4) var(--space-6);
  }
</style>
