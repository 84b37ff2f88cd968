<!-- One game on the home page. -->
<script lang="ts">
  import type { GameInfo } from "../api/schema";
  import Button from "../controls/Button.svelte";
  import Icon from "../controls/Icon.svelte";
  import { t } from "../text/wording";
  import { art } from "../theme/art";
  import type { Company } from "../table/plan";

  let { game, onplay, onrules }: { game: GameInfo; onplay: (company: Company) => void; onrules: () => void } =
    $props();

  const id = $props.id();
  const { min_players: least, max_players: most } = $derived(game);
</script>

<section aria-labelledby={id}>
  <!-- A large target for a finger or a mouse. The button below does the same for everyone. -->
  <button class="picture" tabindex="-1" aria-hidden="true" onclick={() => onplay("bots")}>
    <img src={art(`covers/${game.name}`)} alt="" />
  </button>
  <div class="words">
    <div class="title">
      <h2 {id}>{t(`${game.name}-title`)}</h2>
      <span class="note">
        <Icon name="people" />
        {least === most ? t("page-player-count", { count: most }) : t("page-player-range", { least, most })}
      </span>
    </div>
    <p>{t(`page-about-${game.name}`)}</p>
    <div class="buttons">
      <Button kind="primary" icon="play" onclick={() => onplay("bots")}>{t("page-play")}</Button>
      <Button onclick={() => onplay("friends")}>{t("page-play-with-friends")}</Button>
      <Button kind="quiet" icon="book" label={t("page-rules-and-cards")} onclick={onrules} />
    </div>
    <p class="note learn">
      <Button kind="quiet" icon="bulb" href="/learn/{game.name}">
        {t("page-learn-game", { game: t(`${game.name}-title`) })}
      </Button>
      {t("page-learn-invitation")}
    </p>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-3);
    background: var(--surface);
    box-shadow: var(--shadow-2);
  }
  .picture {
    overflow: hidden;
  }
  img {
    display: block;
    width: 100%;
    aspect-ratio: 16 / 8.4;
    object-fit: cover;
    transition: scale var(--slow) var(--ease);
  }
  @media (hover: hover) {
    .picture:hover img {
      scale: 1.025;
    }
  }
  .words {
    display: grid;
    grid-template-rows: auto 1fr auto;
    gap: 6px;
    padding: var(--space-4) clamp(16px, 2.4vw, 24px) clamp(16px, 2vw, 20px);
  }
  .title {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
  h2 {
    font-size: var(--text-xl);
  }
  .buttons {
    display: flex;
    gap: var(--space-2);
    margin-top: 10px;
  }
  .learn {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin: 2px 0 -8px -8px;
  }
  .learn > :global(:first-child) {
    flex: none;
  }
  .buttons > :global(:not(.square)) {
    flex: 1 1 auto;
    padding-inline: 10px;
    font-size: clamp(0.875rem, 3.8vw, 1rem);
  }
  .buttons > :global(.square) {
    margin-inline: -4px -8px;
  }
</style>
