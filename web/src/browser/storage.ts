// What the browser remembers. Where storage is barred, it lasts until the page is left.
type Shelf = "localStorage" | "sessionStorage";

const unstored = new Map<string, unknown>();

export function recall<T>(name: string, fallback: T, shelf: Shelf = "localStorage"): T {
  if (unstored.has(name)) return unstored.get(name) as T;
  try {
    const value = JSON.parse(window[shelf].getItem(`karibu.${name}`) ?? "null");
    const fits = typeof value === typeof fallback && Array.isArray(value) === Array.isArray(fallback);
    return value !== null && fits ? value : fallback;
  } catch {
    return fallback;
  }
}

export function remember(name: string, value: unknown, shelf: Shelf = "localStorage"): void {
  try {
    window[shelf].setItem(`karibu.${name}`, JSON.stringify(value));
  } catch {
    unstored.set(name, value);
  }
}
