// Which screen the address names, and the secrets that a link brings in its fragment.
import { keepTableToken, receiveOwnerKey } from "../api/keys";
import { withoutPrefix, withPrefix } from "../browser/prefix";
import { leftSheet, pushScreen } from "./sheets";

class Route {
  /** The id of the table to show, or null for home. */
  table = $state<string | null>(null);
  /** What follows /learn in the address, or null elsewhere. */
  learn = $state.raw<string[] | null>(null);
  /** The same for /club, decoded. */
  club = $state.raw<string[] | null>(null);
  analysis = $state.raw<string[] | null>(null);
  /** The same for /cardboard. */
  cardboard = $state.raw<string[] | null>(null);
  invite = $state<string | null>(null);
  /** Rises with each arrival, so that a new link to the same table opens it afresh. */
  arrivals = $state(0);

  read(): void {
    const secrets = new URLSearchParams(location.hash.slice(1));
    const [owner, token] = [secrets.get("owner"), secrets.get("token")];
    const path = withoutPrefix(location.pathname);
    this.table = /^\/t\/([\w-]+)\/?$/.exec(path)?.[1] ?? null;
    const [section, ...rest] = path.split("/").filter(Boolean);
    this.learn = section === "learn" ? rest : null;
    this.club = section === "club" ? rest.map(decoded) : null;
    this.analysis = section === "analysis" ? rest.map(decoded) : null;
    this.cardboard = section === "cardboard" ? rest : null;
    this.invite = secrets.get("invite");
    if (owner) receiveOwnerKey(owner);
    if (token && this.table) keepTableToken(this.table, token);
    // An invitation stays until it is used, so that a reload does not lose it.
    if (owner || token) this.dropFragment();
    this.arrivals += 1;
  }

  /** The browser has gone back or forward. */
  travelled(): void {
    if (!leftSheet()) this.read();
  }

  go(path: string): void {
    pushScreen(withPrefix(path));
    scrollTo(0, 0);
    this.read();
  }

  dropFragment(): void {
    history.replaceState(history.state, "", location.pathname);
    this.invite = null;
  }

  /** Follows a plain click on one of the page's own links without loading the page again. */
  intercept(event: MouseEvent): void {
    const link = (event.target as Element).closest?.("a");
    const plain = !(event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    if (!link || !plain || link.origin !== location.origin) return;
    const path = withoutPrefix(link.pathname);
    if (!/^\/(t\/|analysis\b|cardboard\b|club\b|learn\b|$)/.test(path)) return;
    event.preventDefault();
    this.go(path);
  }
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export const route = new Route();
