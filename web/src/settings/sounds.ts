// Quiet sounds, made on the spot.
import type { GameEvent } from "../text/wording";
import { preferences } from "./preferences.svelte";

type Note = [hertz: number, start: number, seconds: number];

// prettier-ignore
const TUNES = {
  step: [[220, 0, 0.07]],
  coins: [[1568, 0, 0.09], [2093, 0.06, 0.2]],
  dice: [[330, 0, 0.04], [262, 0.06, 0.04], [370, 0.11, 0.04], [294, 0.19, 0.05]],
  turn: [[523, 0, 0.25], [784, 0.12, 0.4]],
  hurry: [[988, 0, 0.1], [988, 0.16, 0.1], [988, 0.32, 0.1]],
  chat: [[880, 0, 0.12]],
  end: [[392, 0, 0.3], [523, 0.14, 0.3], [659, 0.28, 0.3], [784, 0.42, 0.7]],
} satisfies Record<string, Note[]>;

const LOUDNESS = 0.07;
const MONEY = ["buy", "sell", "earn", "pay", "pay-rival", "win-auction", "coins", "donate"];

let context: AudioContext | undefined;

/** A browser lets a page sound only once it has been touched. */
export function wakeSound(): void {
  if (preferences.sounds && "AudioContext" in window) void (context ??= new AudioContext()).resume();
}

export function sound(tune: keyof typeof TUNES): void {
  if (!preferences.sounds || !context) return;
  for (const [hertz, start, seconds] of TUNES[tune]) {
    const at = context.currentTime + start;
    const tone = new OscillatorNode(context, { frequency: hertz, type: "triangle" });
    const fade = new GainNode(context, { gain: 0 });
    fade.gain.setValueAtTime(0, at).linearRampToValueAtTime(LOUDNESS, at + 0.005);
    fade.gain.exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(fade).connect(context.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}

export function soundEvents(events: GameEvent[]): void {
  const codes = events.map((event) => event.code).filter((code) => code !== "allow");
  if (codes.includes("win")) sound("end");
  else if (codes.includes("roll")) sound("dice");
  else if (codes.some((code) => MONEY.includes(code))) sound("coins");
  else if (codes.length) sound("step");
}
