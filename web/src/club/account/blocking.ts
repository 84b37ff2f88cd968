// Blocking a member, and lifting that.
import { asMe } from "../../api/club.svelte";
import type { Blocked } from "../../api/schema";

export function setBlocked(name: string, blocked: boolean): Promise<Blocked> {
  return asMe(blocked ? "PUT" : "DELETE", `/account/blocks/${encodeURIComponent(name)}`);
}
