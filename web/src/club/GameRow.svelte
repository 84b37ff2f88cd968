<!-- One game in a list: its cover, a few words, and buttons. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../text/wording";
  import { art } from "../theme/art";

  interface Props {
    game: string;
    facts: string;
    children: Snippet;
    actions: Snippet;
  }

  let { game, facts, children, actions }: Props = $props();
</script>

<li>
  <img src={art(`covers/${game}`)} alt="" />
  <div class="words">
    <div class="who">{@render children()}</div>
    <p class="note">{t(`${game}-title`)} · {facts}</p>
  </div>
  <div class="actions">{@render actions()}</div>
</li>

<style>
  li {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }
  img {
    flex: none;
    width: 64px;
    height: 48px;
    border-radius: var(--radius-1);
    object-fit: cover;
  }
  .words {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .who {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
  }
  .actions {
    display: flex;
    flex: none;
    gap: var(--space-1);
  }
  @media (max-width: 520px) {
    li {
      gap: var(--space-2);
    }
    img {
      display: none;
    }
    .actions {
      flex-direction: column;
    }
  }
</style>
