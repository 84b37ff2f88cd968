// The club's screens. Its tabs come in this order, and /club shows the first that the visitor may see.
import type { Component } from "svelte";
import type { Account } from "../api/schema";
import type { IconName } from "../controls/Icon.svelte";

export interface Screen {
  /** It is at /club/NAME, and is given the rest of the address, decoded, as `path`. */
  name: string;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- a screen that needs no `path` declares no props
  load: () => Promise<{ default: Component<any> }>;
  /** Each `NAME` of a `page-NAME.lazy.ftl` that it and its tab need. */
  messages: string[];
  /** Anyone else is asked to sign in. A suspended member sees only what is for "anyone". */
  for: "anyone" | "members" | "organisers";
  /** The label is a message's id. */
  tab?: { label: string; icon: IconName };
}

export const SCREENS: Screen[] = [
  // What members do together.
  {
    name: "lobby",
    load: () => import("./lobby/LobbyPage.svelte"),
    messages: ["lobby", "ratings", "clocks"],
    for: "anyone",
    tab: { label: "page-lobby", icon: "play" },
  },
  {
    name: "ladder",
    load: () => import("./ratings/LadderPage.svelte"),
    messages: [],
    for: "anyone",
    tab: { label: "page-ratings-ladder", icon: "chart" },
  },
  {
    name: "members",
    load: () => import("./ratings/ProfilePage.svelte"),
    messages: [],
    for: "anyone",
    tab: { label: "page-ratings-profile", icon: "person" },
  },
  {
    name: "tournaments",
    load: () => import("./tournaments/Tournaments.svelte"),
    messages: ["tournaments", "clocks"],
    for: "anyone",
    tab: { label: "page-tournaments", icon: "trophy" },
  },

  // Running the club, and one's own account.
  {
    name: "organise",
    load: () => import("./organiser/OrganiserPage.svelte"),
    messages: [],
    for: "organisers",
    tab: { label: "page-organiser-tab", icon: "settings" },
  },
  { name: "account", load: () => import("./account/AccountPage.svelte"), messages: [], for: "anyone" },
  { name: "join", load: () => import("./account/AccountPage.svelte"), messages: [], for: "anyone" },
  { name: "password", load: () => import("./account/PasswordPage.svelte"), messages: [], for: "anyone" },
];

export function mayOpen(screen: Screen, me: Account | null): boolean {
  if (screen.for === "anyone") return true;
  return !!me && !me.suspended && (screen.for === "members" || me.organiser);
}

/** The address of a member's profile. */
export function profilePath(name: string): string {
  return `/club/members/${encodeURIComponent(name)}`;
}
