// One HTTP request to the server, and the words for its refusal.
import { untrack } from "svelte";
import { withPrefix } from "../browser/prefix";
import { awaitAnswer } from "../browser/presses";
import { catalogue } from "../text/catalogue.svelte";
import { hasMessage, t } from "../text/wording";
import type { Error as ErrorBody } from "./schema";

const PATIENCE_MS = 20_000;
/** Quick at first, because a timed reaction has only seconds. */
const RETRY_MS = [250, 250, 500, 500, 500, 500, 1000, 1500, 3000, 5000];

const KEY_REFUSALS = ["club-signed-out", "club-no-cookie", "club-members-only"];

/** Tells, as "refused", that this browser's key may have stopped working. */
export const keyRefusals = new EventTarget();

/** A status of 0 means that the server was not reached. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly body: ErrorBody,
  ) {
    super(body.message);
  }
}

export interface Options {
  token?: string | null;
  body?: object;
  query?: Record<string, string | number | boolean | null>;
  /** Ends the request, in place of the usual time limit. */
  signal?: AbortSignal;
}

/** It is whole, because `fetch` refuses a relative one on a page whose address holds a proxy's password. */
export function apiUrl(path: string): string {
  return location.origin + withPrefix(`/api${path}`);
}

export function request<T>(method: string, path: string, options: Options = {}): Promise<T> {
  return awaitAnswer(send<T>(method, path, options));
}

/** A request that no press waits for. */
export async function send<T>(method: string, path: string, options: Options): Promise<T> {
  const { token, body, query = {} } = options;
  // The Authorization header is left to a proxy's password.
  const headers = new Headers(token ? { "Karibu-Token": token } : {});
  // Tracked, a change of language would send the request again, and rebuild the screen that asked.
  headers.set(
    "Accept-Language",
    untrack(() => catalogue.language),
  );
  if (body)
    headers.set("Content-Type", body instanceof Blob ? "application/octet-stream" : "application/json");
  const given = Object.entries(query).filter(([, value]) => value !== null);
  const search = given.length
    ? `?${new URLSearchParams(given.map(([key, value]) => [key, `${value}`]))}`
    : "";
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(apiUrl(path + search), {
      method,
      headers,
      body: body instanceof Blob ? body : body && JSON.stringify(body),
      signal: options.signal ?? AbortSignal.timeout(PATIENCE_MS),
    });
    const text = await response.text();
    answer = text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : text;
  } catch {
    throw unreachable();
  }
  if (response.ok) return answer as T;
  if (KEY_REFUSALS.includes((answer as ErrorBody).code)) keyRefusals.dispatchEvent(new Event("refused"));
  // A bad token is answered with 403 in place of 401, which would make the browser forget that password.
  const status = response.headers.get("WWW-Authenticate") === "Bearer" ? 401 : response.status;
  // A proxy in front of a stopped server answers in its own way.
  throw (answer as ErrorBody).code ? new Refusal(status, answer as ErrorBody) : unreachable();
}

/** Whether the same request may well succeed in a moment. */
export function isPassing(error: unknown): boolean {
  return error instanceof Refusal && [0, 408, 429, 503].includes(error.status);
}

/** Sends a request that is safe to repeat, and again a few times while the server is out of reach. */
export async function retried<T>(send: () => Promise<T>, givenUp = () => false): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await send();
    } catch (error) {
      const passing = error instanceof Refusal && [0, 503].includes(error.status);
      if (!passing || attempt === RETRY_MS.length || givenUp()) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS[attempt]));
    }
  }
}

export function explain(error: unknown): string {
  if (!(error instanceof Refusal)) throw error;
  const { code, values, message } = error.body;
  // A refused file's message also names the line, which its code alone does not.
  return hasMessage(code) && !("line" in values) ? t(code, values) : message;
}

function unreachable(): Refusal {
  return new Refusal(0, { code: "page-unreachable", values: {}, message: "" });
}
