<!-- A game's rules, each paragraph with its standing. -->
<script lang="ts">
  import { t } from "../text/wording";
  import { chapters, mentioning } from "./chapters";
  import Standing from "./Standing.svelte";

  let { game, query }: { game: string; query: string } = $props();

  const all = $derived(chapters(game));
</script>

<div class="book">
  {#each mentioning(all, query) as chapter (chapter.title)}
    <section>
      <h3>{chapter.title}</h3>
      <div>
        {#each chapter.paragraphs as { id, standing, text } (id)}
          <p>{text} <Standing {standing} /></p>
        {/each}
      </div>
    </section>
  {:else}
    <p class="none" role="status">{t("page-rules-no-match")}</p>
  {/each}
  <div class="sources note">
    <p>{t(`${game}-credit`)} {t("rules-standings")}</p>
    {#each ["summary", "public", "house"] as standing (standing)}
      <p><Standing {standing} /> {t(`rules-about-${standing}`)}</p>
    {/each}
  </div>
</div>

<style>
  section {
    display: grid;
    gap: var(--space-2) var(--space-5);
    padding-block: var(--space-4) var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  @media (min-width: 760px) {
    section {
      grid-template-columns: 190px 1fr;
    }
  }
  h3 {
    color: var(--accent-text);
    font-size: var(--text-l);
  }
  p {
    margin-bottom: var(--space-2);
    line-height: 1.5;
  }
  .none,
  .sources {
    margin-top: var(--space-4);
  }
</style>
