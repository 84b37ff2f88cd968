// Signing this browser in and out.
import { asMe, club } from "../../api/club.svelte";
import { forgetSignIn, mergedKey, switchOwnerKey } from "../../api/keys";
import { forgetMarks, shareMarks } from "../../api/learnt";
import type { MemberKey } from "../../api/schema";
import { renewNotices } from "../../settings/notices.svelte";
import { prefer } from "../../settings/preferences.svelte";

/** Sends one of the requests that are answered with a member's key, and goes on with that key. */
export async function enter(path: string, body: object): Promise<void> {
  const { key } = await asMe<MemberKey>("POST", path, { body });
  if (club.me) forgetMarks();
  switchOwnerKey(key);
  await mergedKey();
  void renewNotices();
  // If this fails, the lessons' page does it.
  await shareMarks().catch(() => {});
  await club.refresh();
  prefer({ name: club.me?.name ?? "" });
}

export async function signOut(): Promise<void> {
  await shareMarks();
  await asMe("POST", "/sign-out");
  await becomeGuest();
}

export async function deleteAccount(password: string): Promise<void> {
  await asMe("POST", "/account/delete", { body: { password }, signal: new AbortController().signal });
  await becomeGuest();
}

/** A secret that a link brings in its fragment. */
export function linked(name: string): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}

function becomeGuest(): Promise<void> {
  forgetMarks();
  prefer({ name: "" });
  forgetSignIn();
  void renewNotices();
  return club.refresh();
}
