// Follows something on the server by requests that it holds until there is news.
import { mergedKey } from "../../api/keys";
import { isPassing, send } from "../../api/request";

const PATIENCE_MS = 30_000;
/** A burst of results need not be drawn one by one. */
const REST_MS = 500;
const RETRY_MS = 2000;

interface Follower<Answer> {
  /** Returns false if it wants no more. */
  heard: (answer: Answer) => boolean | void;
  failed: (error: unknown) => void;
}

/** Returns the function that stops it. It goes on through a failure that will pass. */
export function follow<Answer extends { mark: string }>(
  path: string,
  follower: Follower<Answer>,
): () => void {
  let request = new AbortController();
  let timer: number | undefined;
  let stopped = false;

  async function ask(after: string | null) {
    request = new AbortController();
    timer = window.setTimeout(() => request.abort(), PATIENCE_MS);
    let [goesOn, mark]: [boolean, string | null] = [false, null];
    try {
      const options = { token: await mergedKey(), query: { after }, signal: request.signal };
      const answer = await send<Answer>("GET", path, options);
      if (!stopped) [goesOn, mark] = [follower.heard(answer) !== false, answer.mark];
    } catch (error) {
      if (!stopped) follower.failed(error);
      goesOn = isPassing(error);
    }
    clearTimeout(timer);
    if (goesOn && !stopped) timer = window.setTimeout(() => ask(mark), mark ? REST_MS : RETRY_MS);
  }

  ask(null);
  return () => {
    stopped = true;
    request.abort();
    clearTimeout(timer);
  };
}
