<!-- The top of the home page. -->
<script lang="ts">
  import Button from "../controls/Button.svelte";
  import SettingsDialog from "../settings/SettingsDialog.svelte";
  import { t } from "../text/wording";
  import { art, artImage } from "../theme/art";

  let { member }: { member: boolean } = $props();
  let settings = $state(false);
</script>

<header style:background-image={artImage("jambo/awning")}>
  <div>
    <img src={art("logo")} alt="" />
    <hgroup>
      <h1>{t("page-karibu")}</h1>
      <p class={{ member }}>{t("page-welcome")}</p>
    </hgroup>
    {#if member}<Button icon="people" href="/club">{t("page-club")}</Button>{/if}
    <Button kind="quiet" icon="settings" label={t("page-settings")} onclick={() => (settings = true)} />
  </div>
</header>
{#if settings}<SettingsDialog onclose={() => (settings = false)} />{/if}

<style>
  header {
    padding: clamp(42px, 4.6vw, 60px) var(--space-4) var(--space-5);
    background: center top / auto clamp(28px, 3vw, 40px) repeat-x;
  }
  div {
    display: flex;
    gap: clamp(12px, 1.5vw, 16px);
    align-items: center;
    max-width: var(--measure);
    margin-inline: auto;
  }
  img {
    width: clamp(52px, 6vw, 68px);
  }
  hgroup {
    flex: 1;
  }
  h1 {
    font-size: clamp(2rem, 4vw, 2.6rem);
    letter-spacing: -0.01em;
    line-height: 1.05;
  }
  p {
    color: var(--muted);
    font-size: clamp(0.875rem, 2vw, 1rem);
    line-height: 1.25;
  }
  /* The club's button takes its room. */
  @media (max-width: 520px) {
    .member {
      display: none;
    }
  }
</style>
