// The one passing message that the page can show.
import { explain } from "../api/request";

const SHOWN_MS = 6000;

export const toasts = $state<{ current: { text: string } | null }>({ current: null });
let timer: number | undefined;

export function toast(text: string): void {
  toasts.current = { text };
  clearTimeout(timer);
  timer = window.setTimeout(() => (toasts.current = null), SHOWN_MS);
}

/** Waits for a request. If it fails, says why and gives undefined. */
export async function reported<T>(request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    toast(explain(error));
  }
}
