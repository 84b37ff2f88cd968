// The player's settings, kept in this browser.
import { recall, remember } from "../browser/storage";

/** Milliseconds for one animation. */
export const PACES = { slow: 700, normal: 400, fast: 200, instant: 0 };

export interface Preferences {
  theme: "auto" | "light" | "dark";
  speed: keyof typeof PACES;
  sounds: boolean;
  notices: boolean;
  name: string;
}

const USUAL: Preferences = { theme: "auto", speed: "normal", sounds: false, notices: false, name: "" };

export const preferences: Preferences = $state({ ...USUAL, ...recall("preferences", {}) });

export function prefer(changes: Partial<Preferences>): void {
  remember("preferences", Object.assign(preferences, changes));
}
