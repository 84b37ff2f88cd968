// The cards that matter at this point of a guided game, and have not been explained yet.
import { catalogue } from "../text/catalogue.svelte";
import { t } from "../text/wording";
import type { Coaching, GameEvent } from "../table/contract";
import { narrator } from "../table/narration";
import type { CoachedClient } from "./client.svelte";

export interface CardToExplain {
  card: string;
  /** Cards that work alike share a topic, and one explanation. */
  topic: string;
  /** Why it matters now. */
  cause: string;
}

export function cardsToExplain(client: CoachedClient, coaching: Coaching): CardToExplain[] {
  const { table, playback, live, names, me, explanations } = client;
  const tell = narrator(table.game, names, me);
  const played = live.events
    .filter((event) => event.move <= playback.at)
    .flatMap((event: GameEvent) => {
      const card = coaching.cardActingIn(event, table.guide);
      return card && !explanations.has(coaching.topicOf(card)) ? [{ card, cause: tell(event) }] : [];
    });
  const toDecide = table.my_turn && playback.caughtUp;
  const mine = (toDecide ? coaching.cardsToWeigh(playback.shown!.view) : []).map(({ card, why }) => ({
    card,
    cause: t(`page-coach-card-${why}`),
  }));
  return [...played, ...mine]
    .map((entry) => ({ ...entry, topic: coaching.topicOf(entry.card) }))
    .filter(({ topic }) => !explanations.has(topic))
    .filter(({ topic }, place, all) => all.findIndex((other) => other.topic === topic) === place);
}

/** The ids of the rule book's paragraphs on one card. */
export function rulesOn(game: string, card: string): string[] {
  const onCard = (id: string) => id.split("-").slice(5).join("-") === card;
  return catalogue.idsStartingWith(`rules-${game}-`).filter(onCard).sort();
}
