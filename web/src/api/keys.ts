// The secrets that this browser holds: its owner key, a personal link's token and a host's invitations.
// The key is in an HttpOnly cookie. It is in storage, as "key", only on its way there or where cookies fail.
import { recall, remember } from "../browser/storage";
import { keyRefusals, request } from "./request";
import type { Adopted, KeyHeld } from "./schema";

/** The server reads this as the key in the cookie. */
export const IN_COOKIE = "the-key-in-the-cookie-of-this-browser";

const MOST_INVITATIONS = 50;
/** The most that the server takes in one request. */
const MOST_MERGED_KEYS = 16;
const KEY_SHAPE = /^[\w-]{32,100}$/;
const THIS_DEVICE = ["localhost", "127.0.0.1", "[::1]"];

let merging: Promise<void> | null = null;
let offered: string | null = null;
/** What the server last said of the cookie. That holds until the key is changed or refused. */
let settled: { stored: string; member: string | null } | null = null;

/** Tells of a "member" when the key turns out to be one's. */
export const keyHolders = new EventTarget();

keyRefusals.addEventListener("refused", forgetSignIn);

/** What stands for the key that finds all of this browser's seats. `mergedKey` must have been waited for. */
export function ownerKey(): string {
  return storedKey() || IN_COOKIE;
}

/** The owner key, once it is in the cookie and has the seats of every other key that this browser was given. */
export async function mergedKey(): Promise<string> {
  await (merging ??= mergeKeys().finally(() => (merging = null)));
  return ownerKey();
}

/** The member whose key it was, when `mergedKey` last asked. */
export function signedInAs(): string | null {
  return settled?.member ?? null;
}

/** The key may have stopped working. If it has, the next `mergedKey` makes this browser a guest. */
export function forgetSignIn(): void {
  settled = null;
}

/** Takes the key of an `#owner=` link. Its seats become this browser's. */
export function receiveOwnerKey(key: string): void {
  if (!KEY_SHAPE.test(key)) return;
  if (THIS_DEVICE.includes(location.hostname)) return switchOwnerKey(key);
  // On a shared server, someone else's link must not become the key to my games. So it comes last.
  remember("keys", [...unmergedKeys(), (offered = key)]);
  settled = null;
}

/** The key of a link that was just opened on a shared server, which the player may say is their own. */
export function offeredKey(): string | null {
  return offered;
}

export function dropOfferedKey(): void {
  offered = null;
}

/** Goes on with another key, which is given the seats of the present one. A member stays signed in. */
export function switchOwnerKey(key: string): void {
  remember("keys", [storedKey(), ...unmergedKeys()].filter(Boolean));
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

function storedKey(): string {
  const key = recall("key", "");
  return KEY_SHAPE.test(key) ? key : "";
}

/** The first release kept a list, and made tables with its first. */
function unmergedKeys(): string[] {
  return [...new Set(recall<string[]>("keys", []))].filter((key) => KEY_SHAPE.test(key));
}

/** A key is forgotten only once the server has answered, so a failure loses nothing. */
async function mergeKeys(): Promise<void> {
  while (settled?.stored !== storedKey() || unmergedKeys().length) {
    if (settled?.stored !== storedKey()) await settleCookie();
    else {
      const token = ownerKey();
      const batch = unmergedKeys().slice(0, MOST_MERGED_KEYS);
      await adopt(token, batch);
      // Another tab may have switched keys meanwhile, and the new key still lacks these seats.
      if (token !== ownerKey()) continue;
      remember(
        "keys",
        unmergedKeys().filter((key) => !batch.includes(key)),
      );
    }
  }
}

async function settleCookie(): Promise<void> {
  const stored = storedKey();
  const key = stored || unmergedKeys()[0] || randomSecret();
  const offer = (replace = false) => request<KeyHeld>("POST", "/keys/cookie", { body: { key, replace } });
  let held = await offer();
  // Only a second request shows whether the browser has kept a new cookie.
  if (held.came === "none") held = await offer();
  const { ended } = held;
  if (stored && held.came === "other" && !ended) {
    await adopt(stored, [IN_COOKIE]);
    held = await offer(true);
    if (held.member) await adopt(IN_COOKIE, [stored]);
  }
  if (key === offered && held.came !== "other") offered = null;
  if (stored !== storedKey()) return;
  const kept = held.came !== "none" ? "" : ended ? randomSecret() : key;
  remember("key", kept);
  settled = { stored: kept, member: held.member };
  if (held.member) keyHolders.dispatchEvent(new Event("member"));
}

async function adopt(token: string, keys: string[]): Promise<void> {
  const body = { keys: keys.filter((key) => key !== token) };
  let more = body.keys.length > 0;
  while (more) ({ more } = await request<Adopted>("POST", "/keys/adopt", { token, body }));
}
