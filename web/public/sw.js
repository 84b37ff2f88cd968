// Shows the server's notices while the page is closed. It keeps no copy of the page, which needs the server anyway.

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(go(event.notification.tag));
});

/** A notice that comes twice, or that the open page has already given, makes no second sound. */
async function show({ id, title, body, path, language }) {
  const [shown] = await self.registration.getNotifications({ tag: path });
  await self.registration.showNotification(title, {
    body,
    lang: language,
    icon: "icon-192.png",
    tag: path,
    data: id,
    renotify: !!shown?.data && shown.data !== id,
  });
}

/** A page that shows something else is left alone, since a game may be running in it. */
async function go(path) {
  const url = self.registration.scope + path.slice(1);
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const there = pages.find((page) => page.url.split(/[?#]/)[0] === url);
  await (there ? there.focus() : self.clients.openWindow(url));
}
