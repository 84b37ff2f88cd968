// Which language the page speaks: the link's, else the one chosen here before, else the browser's.
import { recall, remember } from "../browser/storage";
import { catalogue, LANGUAGES } from "../text/catalogue.svelte";

export async function settleLanguage(): Promise<void> {
  const address = new URL(location.href);
  const linked = firstKnown([address.searchParams.get("lang") ?? ""]);
  if (!linked) return catalogue.load(firstKnown([recall("language", ""), ...navigator.languages]) ?? "en");
  // Left in the address, it would undo a later choice at each reload.
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
  return chooseLanguage(linked);
}

export async function chooseLanguage(language: string): Promise<void> {
  remember("language", language);
  await catalogue.load(language);
}

/** As its own speakers write it, so that it can be found from any other. */
export function languageName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

function firstKnown(tags: string[]): string | undefined {
  return tags.map((tag) => tag.toLowerCase().split("-")[0]).find((language) => LANGUAGES.includes(language));
}
