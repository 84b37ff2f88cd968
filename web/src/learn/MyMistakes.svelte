<!-- The mistakes of my reviewed games, and the way to try them again. -->
<script lang="ts">
  import { explain } from "../api/request";
  import { withPrefix } from "../browser/prefix";
  import { points } from "../coach/figures";
  import Button from "../controls/Button.svelte";
  import Icon from "../controls/Icon.svelte";
  import { ago } from "../text/time";
  import { t } from "../text/wording";
  import { addressOfMistake, mistakesIn, nameOf, nextMistake } from "./mistakes";
  import Section from "./Section.svelte";
  import { markOf } from "./syllabus";

  const SHOWN_AT_FIRST = 4;

  let { game }: { game: string } = $props();
  const listing = $derived(mistakesIn(game));
  let showsAll = $state(false);
</script>

<Section title={t("page-learn-mistakes")} about={t("page-mistake-about")}>
  {#await listing then mistakes}
    {const next = $derived(nextMistake(game, mistakes))}
    {#if mistakes.length}
      <ol>
        {#each showsAll ? mistakes : mistakes.slice(0, SHOWN_AT_FIRST) as mistake (nameOf(mistake))}
          <li>
            <a href={withPrefix(addressOfMistake(game, mistake))}>
              <span>
                {t(mistake.played.code, mistake.played.values)}
                <small class="note">
                  {t("page-mistake-place", { turn: mistake.turn, when: ago(mistake.ended_at) })}
                </small>
              </span>
              {#if markOf(game, "puzzles", nameOf(mistake)) === "done"}
                <span class="solved"><Icon name="check" /> {t("page-puzzle-solved")}</span>
              {:else}
                <b>−{points(mistake.loss)}</b>
              {/if}
            </a>
          </li>
        {/each}
      </ol>
      <div class="buttons">
        {#if !showsAll && mistakes.length > SHOWN_AT_FIRST}
          <Button kind="quiet" onclick={() => (showsAll = true)}>
            {t("page-mistake-all", { count: mistakes.length })}
          </Button>
        {/if}
        {#if next}<Button icon="play" href={addressOfMistake(game, next)}>
            {t("page-mistake-start")}
          </Button>{/if}
      </div>
    {:else}
      <p>{t("page-mistake-none")}</p>
    {/if}
  {:catch error}
    <p role="alert">{explain(error)}</p>
  {/await}
</Section>

<style>
  ol {
    display: grid;
    gap: 6px;
  }
  li a {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: space-between;
    padding: 6px var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-2);
    background: var(--raised);
    color: inherit;
    overflow-wrap: anywhere;
    text-decoration: none;
  }
  li a:hover {
    box-shadow: var(--lit-ring);
  }
  small {
    display: block;
  }
  b {
    flex: none;
    color: var(--bad);
  }
  .solved {
    display: flex;
    flex: none;
    gap: var(--space-1);
    align-items: center;
    color: var(--good);
    font-weight: 600;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    justify-content: end;
  }
</style>
