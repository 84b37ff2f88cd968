// The prompt's words: what is asked, and below it why not, or what to beware of.
import { t } from "../../../text/wording";
import type { JamboProps } from "../scene";
import type { Selection } from "../selection.svelte";
import type { JamboGuide, JamboView } from "../types";
import { nameOf } from "../cards/words";

export interface Asking {
  text: string;
  notes: { text: string; warns?: boolean }[];
}

export function askingOf(scene: JamboProps, selection: Selection): Asking {
  const { view, guide, names, hands, lookingBack } = scene;
  const { pending, to_move } = view;
  if (to_move === null || scene.outcome) return { text: t("page-jambo-over"), notes: [] };
  if (scene.editing) return { text: "", notes: [] };
  if (hands) return { text: t("page-jambo-looking-back"), notes: [] };
  if (lookingBack) return { text: t("page-jambo-earlier"), notes: [] };
  if (to_move === view.seat && scene.standIn) return { text: t("page-jambo-bot-plays"), notes: [] };
  if (to_move !== view.seat) {
    return {
      text: t("page-jambo-waiting", { name: names[to_move], step: pending?.step, card: pending?.card }),
      notes: [],
    };
  }
  if (!pending) return actionAsking(view, guide, selection);

  const notes: Asking["notes"] = refusalsOf([`use ${pending.borrowed}`], guide);
  notes.push(...unstored([`use ${pending.borrowed}`, `bid ${selection.bid}`], guide));
  if (view.legal_moves.join() === "pass") {
    notes.push({ text: t(pending.step === "bid" ? "page-jambo-cannot-outbid" : "page-jambo-no-reaction") });
  }
  return { text: t(guide.prompt!, pending), notes };
}

function actionAsking(view: JamboView, guide: JamboGuide, selection: Selection): Asking {
  const { shown } = selection;
  const moves = shown ? selection.movesWith(shown) : [];
  if (shown && moves.length) {
    // That a lot which I can buy cannot be sold is no cause for alarm.
    const warns = !moves.some((move) => view.legal_moves.includes(move));
    const notes: Asking["notes"] = refusalsOf(moves, guide).map((note) => ({ ...note, warns }));
    notes.push(...unstored(moves, guide));
    if (moves.some((move) => guide.ends_drawing.includes(move)))
      notes.push({ text: t("page-jambo-ends-drawing") });
    return { text: nameOf(shown.name), notes };
  }

  const canDraw = view.legal_moves.includes("draw");
  let stage: string = canDraw ? view.phase : "play";
  if (view.legal_moves.join() === "end") stage = view.actions ? "stuck" : "end";
  const notes: Asking["notes"] = shown?.zone === "deck" ? refusalsOf(["draw"], guide) : [];
  if (guide.end_closes) notes.push({ text: t("page-jambo-end-closes"), warns: true });
  else if (guide.ends_drawing.length) notes.push({ text: t("page-jambo-ends-drawing") });
  return { text: t(`page-jambo-ask-${stage}`), notes };
}

function unstored(moves: string[], guide: JamboGuide): Asking["notes"] {
  return moves
    .filter((move) => guide.unstored[move])
    .map((move) => ({ text: t("page-jambo-unstored", { count: guide.unstored[move] }), warns: true }));
}

function refusalsOf(moves: string[], guide: JamboGuide): Asking["notes"] {
  const texts = moves
    .flatMap((move) => guide.refusals[move] ?? [])
    .map(({ code, values }) => t(code, values));
  return [...new Set(texts)].map((text) => ({ text, warns: true }));
}
