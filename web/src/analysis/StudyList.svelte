<!-- My studies, the latest first. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { mergedKey, ownerKey } from "../api/keys";
  import { request } from "../api/request";
  import type { StudyList, StudySummary } from "../api/schema";
  import { withPrefix } from "../browser/prefix";
  import Button from "../controls/Button.svelte";
  import Confirm, { type Question } from "../controls/Confirm.svelte";
  import { reported } from "../controls/toasts.svelte";
  import { manifestOf } from "../games/registry";
  import { studyPath } from "../table/studies";
  import { ago } from "../text/time";
  import { t } from "../text/wording";
  import { art } from "../theme/art";
  import { titleOf } from "./words";

  const id = $props.id();
  let studies = $state.raw<StudySummary[]>();
  let question = $state.raw<Question | null>(null);

  async function refresh() {
    ({ studies } = await request<StudyList>("GET", "/studies", { token: await mergedKey() }));
  }

  function askToDelete(study: StudySummary) {
    question = {
      title: t("page-analysis-delete-title"),
      text: t("page-analysis-delete-text", { title: titleOf(study) }),
      yes: t("page-delete"),
      act: () => reported(request("DELETE", `/studies/${study.id}`, { token: ownerKey() }).then(refresh)),
    };
  }

  onMount(() => void reported(refresh()));
</script>

<section aria-labelledby={id}>
  <h2 {id}>{t("page-analysis-mine")}</h2>
  {#if studies?.length}
    <ul>
      {#each studies as study (study.id)}
        <li>
          <a href={withPrefix(studyPath(study.id, 0))}>
            <img src={art(manifestOf(study.game).emblem)} alt="" />
            <b>{titleOf(study)}</b>
            <span class="note">
              {t("page-move-count", { count: study.move_count })} · {ago(study.updated_at)}
            </span>
          </a>
          <Button
            kind="quiet"
            icon="trash"
            label={t("page-analysis-delete", { title: titleOf(study) })}
            onclick={() => askToDelete(study)}
          />
        </li>
      {/each}
    </ul>
  {:else if studies}
    <p class="note">{t("page-analysis-none")}</p>
  {/if}
</section>
<Confirm bind:question />

<style>
  h2 {
    margin-bottom: var(--space-3);
    font-size: var(--text-l);
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  li {
    display: flex;
    align-items: center;
    padding-right: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius-2);
    background: var(--surface);
    box-shadow: var(--shadow-1);
  }
  a {
    display: grid;
    flex: 1;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    color: inherit;
    overflow-wrap: anywhere;
    text-decoration: none;
  }
  img {
    grid-row: span 2;
    align-self: center;
    width: 40px;
    height: 40px;
    object-fit: contain;
  }
</style>
