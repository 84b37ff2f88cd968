// How pieces enter: flying from where they lay, or tumbling out of a cup.
import { backOut, cubicInOut, cubicOut } from "svelte/easing";
import type { TransitionConfig } from "svelte/transition";

interface Timing {
  duration: number;
  delay?: number;
}

/** `from` is the `data-place` of the element that the piece comes from. */
export function arrive(piece: Element, { from, ...timing }: Timing & { from: string }): TransitionConfig {
  if (!timing.duration) return { duration: 0 };
  const places = [...document.querySelectorAll(`[data-place="${from}"]`)];
  const start = places.map((place) => place.getBoundingClientRect()).find((box) => box.width);
  if (!start) return pop(piece, timing);
  const end = piece.getBoundingClientRect();
  const x = start.x + start.width / 2 - end.x - end.width / 2;
  const y = start.y + start.height / 2 - end.y - end.height / 2;
  return {
    ...timing,
    easing: cubicInOut,
    css: (done, left) =>
      `transform: translate(${left * x}px, ${left * y}px) scale(${1 + 1.6 * done * left});
       opacity: ${Math.min(1, done * 20)}`,
  };
}

export function pop(_piece: Element, timing: Timing): TransitionConfig {
  return { ...timing, easing: backOut, css: (done) => `transform: scale(${done})` };
}

export function tumble(_piece: Element, timing: Timing): TransitionConfig {
  return {
    ...timing,
    easing: cubicOut,
    css: (done, left) =>
      `transform: translate(${-24 * left}px, ${-32 * left}px) rotate(${-400 * left}deg); opacity: ${done * 3}`,
  };
}
