// What the coach says once a measured puzzle or a mistake is solved.
import type { Practice } from "../api/schema";
import { t } from "../text/wording";

/** In paragraphs. `planId` is the message that brings in the coach's moves. */
export function explanation({ reasons, plan }: Practice, planId: string): string {
  const [[verdict, ...facts], moves] = [reasons, plan].map((some) =>
    some.map(({ code, values }) => t(code, values)),
  );
  const line = moves.length ? t(planId, { moves: moves.join(" · ") }) : "";
  return [verdict, facts.join(" "), line].filter(Boolean).join("\n\n");
}
