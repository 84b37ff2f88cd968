<!-- A member's name as a link to their profile, a bot, or someone who has left the club. -->
<script lang="ts">
  import { withPrefix } from "../../browser/prefix";
  import { t } from "../../text/wording";
  import { profilePath } from "../screens";

  let { name, bot = null }: { name: string | null; bot?: string | null } = $props();
</script>

{#if name}
  <a href={withPrefix(profilePath(name))}><bdi>{name}</bdi></a>
{:else}
  <span>{bot ? t("page-bot", { level: bot }) : t("page-ratings-former-member")}</span>
{/if}

<style>
  a {
    font-weight: 600;
    overflow-wrap: anywhere;
    text-decoration-color: var(--line-strong);
    text-underline-offset: 2px;
  }
</style>
