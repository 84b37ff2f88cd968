// The club, and who this browser is in it.
import { mergedKey } from "./keys";
import { keyRefusals, type Options, request } from "./request";
import type { ClubInfo } from "./schema";

/** A request with this browser's key, which is a member's once they have signed in. */
export async function asMe<T>(method: string, path: string, options: Options = {}): Promise<T> {
  return request<T>(method, path, { ...options, token: await mergedKey() });
}

class Club {
  /** Null until `refresh` has been answered. */
  info = $state.raw<ClubInfo | null>(null);
  /** Null for a guest. */
  readonly me = $derived(this.info?.me ?? null);

  async refresh(): Promise<void> {
    this.info = await asMe<ClubInfo>("GET", "/club");
  }
}

export const club = new Club();

keyRefusals.addEventListener("refused", () => club.me && club.refresh().catch(() => {}));
