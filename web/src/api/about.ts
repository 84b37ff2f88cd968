// What the server says of itself and of its games. Each is asked for once.
import { request } from "./request";
import type { Catalogue, ServerInfo } from "./schema";

function once<T>(path: string): () => Promise<T> {
  let answer: Promise<T> | undefined;
  return () =>
    (answer ??= request<T>("GET", path).catch((error) => {
      answer = undefined;
      throw error;
    }));
}

export const gameCatalogue = once<Catalogue>("/games");
export const serverInfo = once<ServerInfo>("/server");
