// The path that the site is served under, such as "/karibu". The server writes it into the page.
const PREFIX = document.querySelector<HTMLMetaElement>('meta[name="karibu-prefix"]')?.content ?? "";

/** The browser's path for one of the site's own, such as "/learn". */
export function withPrefix(path: string): string {
  return PREFIX + path;
}

/** The site's own path for the browser's. The server also answers without the prefix. */
export function withoutPrefix(path: string): string {
  return `${path}/`.startsWith(`${PREFIX}/`) ? path.slice(PREFIX.length) || "/" : path;
}
