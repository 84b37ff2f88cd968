// Jambo's forms in the position editor.
import type { Editing, Field, Position, Setting, Sheet } from "../../table/editing";
import { capitalised, t } from "../../text/wording";
import { countField, handFields, MOST_MONEY, numberField, partField, pileField, within } from "../fields";
import { WARES } from "./pieces";
import type { JamboGuide, JamboView, Pending, Player } from "./types";

const PHASES = ["start", "draw", "play"] as const;
const FAMILIES = ["ware", "stand", "utility", "person", "animal"];
const SEATS = [0, 1];

interface Draft extends Position, Pick<JamboView, "actions" | "phase" | "wise_men" | "closer" | "discard"> {
  edition?: unknown;
  rules?: unknown;
  players: Required<Player>[];
  deck: string[];
  pending: Pending | null;
  known: Record<"hands" | "public" | "deck", string[][]>;
}

/** A whole position, or a view. A view's `known.deck` is its own seat's list. */
type Start = Omit<Draft, "players" | "known"> & {
  seat?: number | null;
  players: (Omit<Player, "hand_size"> & { hand_size?: number })[];
  known: { hands: string[][]; public?: string[][]; deck: string[][] | string[] };
};

function draftOf(given: object): Draft {
  const start = given as Start;
  const { game, edition, rules, active, actions, phase, wise_men, closer, discard, known, seat } = start;
  const foreseen = SEATS.map((owner) =>
    seat === undefined ? (known.deck[owner] as string[]) : owner === seat ? (known.deck as string[]) : [],
  );
  const { cards_size, ...choice } = start.pending ?? ({} as Pending);
  return {
    ...{ game, edition, rules, active, actions, phase, wise_men, closer, discard },
    players: start.players.map((player, owner) => {
      const hand = player.hand ?? [...known.hands[owner]];
      return { ...player, hand, hand_size: player.hand_size ?? hand.length };
    }),
    deck: foreseen.toSorted((one, other) => other.length - one.length)[0].slice(),
    // A position cannot leave the cards of a choice unknown.
    pending: start.pending && (choice.cards || !cards_size) ? choice : null,
    known: { hands: known.hands, public: known.public ?? [[], []], deck: foreseen },
  };
}

function sheets(draft: Draft, setting: Setting<JamboGuide>): Sheet[] {
  const rank = (card: string) => FAMILIES.indexOf(setting.guide.families[card]);
  const unplaced = setting.unplaced.toSorted((one, other) => rank(one) - rank(other));
  return [
    { spot: "turn", title: t("page-editor-turn"), fields: turnFields(draft, setting) },
    ...[setting.near, 1 - setting.near].flatMap((seat) => sideSheets(draft, seat, { ...setting, unplaced })),
    { spot: "piles", title: t("page-editor-piles"), fields: pileFields(draft, { ...setting, unplaced }) },
  ];
}

function turnFields(draft: Draft, { names, guide, rules }: Setting<JamboGuide>): Field[] {
  const wiseMen = (rules.cards as Record<string, number>)["wise-man"];
  const fields: Field[] = [
    {
      kind: "choice",
      label: t("page-editor-active"),
      options: names,
      value: draft.active,
      set: (active) => Object.assign(draft, { active, pending: null }),
    },
    numberField(t("page-jambo-edit-actions"), draft, "actions", [0, guide.actions], "jambo/action"),
    {
      kind: "choice",
      label: t("page-jambo-edit-phase"),
      options: PHASES.map((phase) => t(`page-jambo-edit-phase-${phase}`)),
      value: PHASES.indexOf(draft.phase),
      set: (phase) => (draft.phase = PHASES[phase]),
    },
    numberField(t("page-jambo-edit-wise-men"), draft, "wise_men", [0, Math.max(wiseMen, draft.wise_men)]),
    {
      kind: "switch",
      label: t("page-jambo-edit-closed"),
      value: draft.closer !== null,
      set: (closed) => (draft.closer = closed ? 1 - draft.active : null),
    },
  ];
  if (!draft.pending) return fields;
  const label = t("page-jambo-edit-pending");
  return [{ kind: "switch", label, value: true, set: () => (draft.pending = null) }, ...fields];
}

function sideSheets(draft: Draft, seat: number, setting: Setting<JamboGuide>): Sheet[] {
  const { names, guide, rules, unplaced, knower } = setting;
  const [player, name, shown] = [draft.players[seat], names[seat], draft.known.hands];
  const smallStands = (rules.cards as Record<string, number>)["small-stand"];
  const utilities = unplaced.filter((card) => guide.families[card] === "utility");
  const hand = handFields(player, unplaced, "jambo/back", knower === seat);
  if (player.hand.length && knower !== 1 - seat) {
    const label = t("page-jambo-edit-shown", { name: names[1 - seat] });
    hand.push(partField(label, shown[seat], player.hand, (cards) => (shown[seat] = cards)));
  }
  return [
    {
      spot: `goods-${seat}`,
      title: t("page-jambo-edit-goods", { name }),
      fields: [
        numberField(t("page-jambo-edit-gold"), player, "gold", [0, MOST_MONEY], "jambo/gold"),
        ...WARES.map((ware) => {
          const label = capitalised(t(`jambo-piece-${ware}`));
          return countField(label, player.wares, ware, rules.supply as number, `jambo/wares/${ware}`);
        }),
        numberField(
          t("page-jambo-edit-stands"),
          player,
          "stands",
          [0, smallStands],
          "jambo/cards/small-stand",
        ),
      ],
    },
    { spot: `hand-${seat}`, title: t("page-jambo-edit-hand", { name }), fields: hand },
    {
      spot: `utilities-${seat}`,
      title: t("page-jambo-edit-utilities", { name }),
      fields: [
        pileField(
          t("page-jambo-edit-laid"),
          player.utilities,
          utilities,
          (laid) => (player.utilities = laid),
        ),
        partField(t("page-jambo-edit-used"), player.used, player.utilities, (used) => (player.used = used)),
      ],
    },
  ];
}

function pileFields(draft: Draft, { names, near, unplaced }: Setting<JamboGuide>): Field[] {
  const foresee = (cards: string[]) => {
    draft.deck = cards;
    draft.known.deck = SEATS.map((seat) => (seat === near ? [...cards] : []));
  };
  return [
    pileField(t("page-editor-discards"), draft.discard.toReversed(), unplaced, (cards) => {
      draft.discard = cards.toReversed();
    }),
    pileField(
      t("page-jambo-edit-foreseen", { name: names[near] }),
      draft.known.deck[near],
      unplaced,
      foresee,
    ),
  ];
}

function settle(draft: Draft, knower: number | null): void {
  const { known } = draft;
  // The last turn is always that of the player who did not close.
  if (draft.closer !== null) draft.closer = 1 - draft.active;
  draft.players.forEach((player, seat) => {
    player.used = within(player.used, player.utilities);
    known.hands[seat] = knower === 1 - seat ? [...player.hand] : within(known.hands[seat], player.hand);
    known.public[seat] = within(known.public[seat], known.hands[seat]);
  });
}

function placed({ players, deck, discard, pending }: Draft): string[] {
  const inChoice = [pending?.cards, pending?.pool, pending?.borrowed].flatMap((cards) => cards ?? []);
  const owned = players.flatMap(({ hand, utilities, stands }) => [
    ...hand,
    ...utilities,
    ...Array<string>(stands).fill("small-stand"),
  ]);
  return [...owned, ...deck, ...discard, ...inChoice];
}

function shown(view: JamboView, draft: Draft): JamboView {
  const [first, second] = view.players.map((player, seat) => ({ ...player, hand: draft.players[seat].hand }));
  return { ...view, players: [first, second], legal_moves: [] };
}

export const editing: Editing<Draft, JamboView, JamboGuide> = { draftOf, sheets, settle, placed, shown };
