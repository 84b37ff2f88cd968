// The secrets that this browser holds: owner keys, personal links' tokens and a host's invitations.
import { recall, remember } from "../browser/storage";

const MOST_KEYS = 8;
const MOST_INVITATIONS = 50;
const KEY_SHAPE = /^[\w-]{32,100}$/;
const THIS_DEVICE = ["localhost", "127.0.0.1", "[::1]"];

/** The first is used for new tables. The others still open their old ones. */
export function ownerKeys(): string[] {
  const keys = recall<string[]>("keys", []);
  if (keys.length) return keys;
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  const fresh = [Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("")];
  remember("keys", fresh);
  return fresh;
}

export function ownerKey(): string {
  return ownerKeys()[0];
}

export function adoptOwnerKey(key: string): void {
  if (!KEY_SHAPE.test(key)) return;
  const held = recall<string[]>("keys", []);
  // On a shared server, someone else's link must not become the key to my later games.
  const keys = THIS_DEVICE.includes(location.hostname) ? [key, ...held] : [...held.slice(0, 1), key, ...held];
  remember("keys", [...new Set(keys)].slice(0, MOST_KEYS));
}

/** A personal link's token. It is kept for this tab, which may hold another seat than the browser does. */
export function tableToken(id: string): string {
  return recall(`token.${id}`, "", "sessionStorage");
}

export function keepTableToken(id: string, token: string): void {
  remember(`token.${id}`, token, "sessionStorage");
}

export function invitation(id: string): string | undefined {
  return new Map(recall<[string, string][]>("invitations", [])).get(id);
}

export function keepInvitation(id: string, invite: string): void {
  const kept = recall<[string, string][]>("invitations", []);
  remember("invitations", [...kept, [id, invite]].slice(-MOST_INVITATIONS));
}
