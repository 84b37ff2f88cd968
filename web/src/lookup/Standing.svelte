<!-- Says where a rule comes from: the summary, the published game, or this house. -->
<script lang="ts">
  import { t } from "../text/wording";

  let { standing }: { standing: string } = $props();
</script>

<span class={["standing", standing]} title={t(`rules-about-${standing}`)}>
  {t(`rules-standing-${standing}`)}
</span>

<style>
  .standing {
    padding: 1px 6px;
    border-radius: var(--radius-1);
    color: var(--muted);
    font-size: 0.6875rem;
    outline: 1px solid var(--line);
    vertical-align: 1px;
  }
  .house {
    background: var(--lit-wash);
    color: var(--text);
    outline-color: var(--lit);
  }
</style>
