// Asks the server for notices while the page is closed. This module is fetched only for a player who wants them.
import { mergedKey } from "../api/keys";
import { send } from "../api/request";
import type { PushInfo } from "../api/schema";
import { withPrefix } from "../browser/prefix";

/** Says whether it worked. Asking again tells the server who uses this device now, and in which language. */
export async function subscribe(): Promise<boolean> {
  try {
    await navigator.serviceWorker.register(location.origin + withPrefix("/sw.js"));
    const { pushManager } = await navigator.serviceWorker.ready;
    const { public_key } = await send<PushInfo>("GET", "/notices", {});
    if (!public_key) return false;
    const wanted = { userVisibleOnly: true, applicationServerKey: public_key };
    const subscription = await pushManager.subscribe(wanted).catch(async (error: DOMException) => {
      // The browser holds one for another key, as after the server was given a new database.
      if (error.name !== "InvalidStateError") throw error;
      await (await pushManager.getSubscription())?.unsubscribe();
      return pushManager.subscribe(wanted);
    });
    await send("POST", "/notices/subscribe", { token: await mergedKey(), body: subscription.toJSON() });
    return true;
  } catch {
    return false;
  }
}

/** If the server cannot be told, it hears from the push service that the subscription has gone. */
export async function unsubscribe(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration(withPrefix("/"));
  const subscription = await registration?.pushManager?.getSubscription();
  if (!subscription) return;
  const body = { endpoint: subscription.endpoint };
  await Promise.allSettled([subscription.unsubscribe(), send("POST", "/notices/unsubscribe", { body })]);
}
