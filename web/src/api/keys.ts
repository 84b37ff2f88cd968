// The secrets that this browser holds: its owner key, a personal link's token and a host's invitations.
import { recall, remember } from "../browser/storage";
import { request } from "./request";
import type { Adopted } from "./schema";

const MOST_INVITATIONS = 50;
/** The most that the server takes in one request. */
const MOST_MERGED_KEYS = 16;
const KEY_SHAPE = /^[\w-]{32,100}$/;
const THIS_DEVICE = ["localhost", "127.0.0.1", "[::1]"];

let merging: Promise<void> | null = null;
let offered: string | null = null;

/** The key that finds all of this browser's seats. The first release kept a list, and made tables with its first. */
export function ownerKey(): string {
  const kept = recall("key", "");
  if (KEY_SHAPE.test(kept)) return kept;
  const key = unmergedKeys()[0] ?? randomSecret();
  remember("key", key);
  return key;
}

/** The owner key, once the server has given it the seats of every other key that this browser was given. */
export async function mergedKey(): Promise<string> {
  await (merging ??= mergeKeys().finally(() => (merging = null)));
  return ownerKey();
}

/** Takes the key of an `#owner=` link. Its seats become this browser's. */
export function receiveOwnerKey(key: string): void {
  if (!KEY_SHAPE.test(key)) return;
  const first = !recall("key", "") && !unmergedKeys().length;
  if (first || THIS_DEVICE.includes(location.hostname)) return switchOwnerKey(key);
  // On a shared server, someone else's link must not become the key to my games.
  if (key !== ownerKey()) remember("keys", [(offered = key), ...unmergedKeys()]);
}

/** The key of a link that was just opened on a shared server, which the player may say is their own. */
export function offeredKey(): string | null {
  return offered;
}

export function dropOfferedKey(): void {
  offered = null;
}

/** Goes on with another key, which is given the seats of the present one. */
export function switchOwnerKey(key: string): void {
  remember("keys", [recall("key", ""), ...unmergedKeys()].filter(Boolean));
  remember("key", key);
}

/** A personal link's token. This tab keeps it until the owner key has its seat, or to play another seat. */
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
  const others = recall<[string, string][]>("invitations", []).filter(([table]) => table !== id);
  remember("invitations", [...others, [id, invite]].slice(-MOST_INVITATIONS));
}

/** `crypto.randomUUID` is missing on plain HTTP. */
export function randomSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function unmergedKeys(): string[] {
  return [...new Set(recall<string[]>("keys", []))].filter((key) => KEY_SHAPE.test(key));
}

/** A key is forgotten only once the server has answered, so a failure loses nothing. */
async function mergeKeys(): Promise<void> {
  while (unmergedKeys().length) {
    const token = ownerKey();
    const batch = unmergedKeys().slice(0, MOST_MERGED_KEYS);
    const others = batch.filter((key) => key !== token);
    let more = others.length > 0;
    while (more)
      ({ more } = await request<Adopted>("POST", "/keys/adopt", { token, body: { keys: others } }));
    // Another tab may have switched keys meanwhile, and the new key still lacks these seats.
    if (token !== ownerKey()) continue;
    remember(
      "keys",
      unmergedKeys().filter((key) => !batch.includes(key)),
    );
  }
}
