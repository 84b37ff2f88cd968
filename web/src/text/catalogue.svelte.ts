// The messages of one language, fetched when it is chosen. Whatever was worded from them follows a change.
import { FluentBundle, FluentResource } from "@fluent/bundle";

interface Messages {
  locale: string;
  sources: Record<string, string>;
}

const MODULES = import.meta.glob<Messages>("./languages/*.ts");
const LAZY = import.meta.glob<string>("./*/page-*.lazy.ftl", {
  base: "../../../src/karibu/text",
  query: "?raw",
  import: "default",
});

export const LANGUAGES = Object.keys(MODULES).map((path) => path.slice("./languages/".length, -".ts".length));

/** Each `NAME` that has a `page-NAME.lazy.ftl`. */
export const SECTIONS = Object.keys(LAZY).flatMap((path) => /\/en\/page-(.*)\.lazy/.exec(path)?.[1] ?? []);

export class Catalogue {
  language = $state("en");
  bundle = $state.raw(new FluentBundle("en"));
  readonly locale = $derived(this.bundle.locales[0]);
  #sources: string[] = $state.raw([]);
  #wanted = "";
  /** The language of `bundle`. Unlike `language`, reading it ties nothing to a change. */
  #spoken = "en";
  #sections: string[] = [];

  /** Changes the language, of the sections that were included too. */
  async load(language: string): Promise<void> {
    this.#wanted = language;
    const sections = this.#sections;
    const [{ locale, sources }, lazy] = await Promise.all([
      MODULES[`./languages/${language}.ts`](),
      fetchSections(language, sections),
    ]);
    // Of two quick choices, the first may arrive last.
    if (this.#wanted !== language) return;
    if (this.#sections !== sections) return this.load(language);
    const bundle = new FluentBundle(locale, { useIsolating: false });
    this.#sources = [...Object.values(sources), ...lazy];
    for (const source of this.#sources) bundle.addResource(new FluentResource(source));
    this.bundle = bundle;
    this.language = this.#spoken = document.documentElement.lang = language;
  }

  /** Adds the messages of these sections, for good. */
  async include(sections: string[]): Promise<void> {
    const language = this.#spoken;
    const sources = await fetchSections(language, sections);
    if (this.#spoken !== language) return this.include(sections);
    sections.forEach((section, index) => {
      if (this.#sections.includes(section)) return;
      this.#sections = [...this.#sections, section];
      this.#sources = [...this.#sources, sources[index]];
      this.bundle.addResource(new FluentResource(sources[index]));
    });
  }

  idsStartingWith(prefix: string): string[] {
    const entry = new RegExp(`^${prefix}[\\w-]*(?= =)`, "gm");
    return this.#sources.flatMap((source) => source.match(entry) ?? []);
  }
}

function fetchSections(language: string, sections: string[]): Promise<string[]> {
  return Promise.all(sections.map((section) => LAZY[`./${language}/page-${section}.lazy.ftl`]()));
}

export const catalogue = new Catalogue();

/** A module that is being fetched, once the messages in `page-SECTION.lazy.ftl` have come too. */
export async function withMessages<Module>(module: Promise<Module>, ...sections: string[]): Promise<Module> {
  return (await Promise.all([module, catalogue.include(sections)]))[0];
}
