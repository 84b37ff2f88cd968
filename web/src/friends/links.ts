// Making personal links, and ending them.
import { keepTableToken, ownerKey } from "../api/keys";
import { takeOtherSeat } from "../api/personal-link";
import type { PersonalLink, ServerInfo } from "../api/schema";
import type { Question } from "../controls/Confirm.svelte";
import { reported, toast } from "../controls/toasts.svelte";
import type { TableClient } from "../table/client.svelte";
import { t } from "../text/wording";

/** It may be shown until the table's `revocations` pass its own: after that it may be dead. */
export interface IssuedLink {
  url: string;
  revocations: number;
}

export async function issueLink(
  { live }: TableClient,
  seat: number,
  server: ServerInfo,
): Promise<IssuedLink> {
  const { token } = await live.ask<PersonalLink>("POST", `/seats/${seat}/link`, { body: {} });
  // The host's link to a friend's seat is itself a revocation, of which the socket may not have told yet.
  const { revocations } = await live.change("GET", "");
  return { url: `${server.url}/t/${live.id}#token=${token}`, revocations };
}

export function shuttingOut(client: TableClient): Question {
  return {
    title: t("page-revoke-title"),
    text: t("page-revoke-text"),
    yes: t("page-revoke"),
    act: () => reported(shutOut(client)),
  };
}

async function shutOut({ live, table }: TableClient): Promise<void> {
  // A tab that plays by a token may belong to a browser whose key has another seat here.
  const byToken = live.token !== ownerKey();
  const body = byToken ? { revoke: true } : { revoke: true, owner_key: ownerKey() };
  const { token } = await live.ask<PersonalLink>("POST", `/seats/${table.seat}/link`, { body });
  if (byToken) {
    keepTableToken(live.id, token);
    takeOtherSeat(live.id);
    live.enter();
  }
  toast(t("page-revoked"));
}
