// The browser's own notifications, which are missing on plain HTTP and in Safari on a phone.
export function canNotify(): boolean {
  return isSecureContext && "Notification" in window;
}

export async function askToNotify(): Promise<boolean> {
  return canNotify() && (await Notification.requestPermission()) === "granted";
}

export function mayNotify(): boolean {
  return canNotify() && Notification.permission === "granted";
}

/** The `tag` is the path of the page that it is about, as in a notice from the server. */
export function notify(title: string, tag: string): void {
  if (!mayNotify()) return;
  try {
    const notification = new Notification(title, { tag });
    notification.onclick = () => {
      window.focus();
      notification.close();
    };
  } catch {
    // Chrome on Android has the constructor, and refuses it outside a service worker.
    void navigator.serviceWorker?.ready.then((worker) => worker.showNotification(title, { tag }));
  }
}
