// The messages of one language, fetched when it is chosen. Whatever was worded from them follows a change.
import { FluentBundle, FluentResource } from "@fluent/bundle";

interface Messages {
  locale: string;
  sources: Record<string, string>;
}

const MODULES = import.meta.glob<Messages>("./languages/*.ts");

export const LANGUAGES = Object.keys(MODULES).map((path) => path.slice("./languages/".length, -".ts".length));

class Catalogue {
  language = $state("en");
  bundle = $state.raw(new FluentBundle("en"));
  readonly locale = $derived(this.bundle.locales[0]);
  #sources: string[] = $state.raw([]);
  #wanted = "";

  async load(language: string): Promise<void> {
    this.#wanted = language;
    const { locale, sources } = await MODULES[`./languages/${language}.ts`]();
    // Of two quick choices, the first may arrive last.
    if (this.#wanted !== language) return;
    const bundle = new FluentBundle(locale, { useIsolating: false });
    this.#sources = Object.values(sources);
    for (const source of this.#sources) bundle.addResource(new FluentResource(source));
    this.bundle = bundle;
    this.language = document.documentElement.lang = language;
  }

  idsStartingWith(prefix: string): string[] {
    const entry = new RegExp(`^${prefix}[\\w-]*(?= =)`, "gm");
    return this.#sources.flatMap((source) => source.match(entry) ?? []);
  }
}

export const catalogue = new Catalogue();
