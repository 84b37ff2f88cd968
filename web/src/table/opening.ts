// Makes a table, and goes to it.
import { keepInvitation, mergedKey } from "../api/keys";
import { request } from "../api/request";
import type { Created, NewTable } from "../api/schema";
import { route } from "../navigation/route.svelte";

export async function openTable(table: NewTable, fragment = ""): Promise<void> {
  const { id, invite } = await request<Created>("POST", "/tables", {
    body: { ...table, owner_key: await mergedKey() },
  });
  if (table.seats.includes("friend")) keepInvitation(id, invite);
  route.go(`/t/${id}${fragment}`);
}
