// Loads the messages that the page shares with the terminal, and its own.
import { FluentBundle, FluentResource } from "@fluent/bundle";

export const LOCALE = "en-GB";

const SOURCES = import.meta.glob<string>(
  "../../../src/karibu/text/en/{engine,jambo,livingstone,rules,server,page*}.ftl",
  { query: "?raw", import: "default", eager: true },
);

export const catalogue = new FluentBundle(LOCALE, { useIsolating: false });
for (const source of Object.values(SOURCES)) catalogue.addResource(new FluentResource(source));

export function idsStartingWith(prefix: string): string[] {
  const entry = new RegExp(`^${prefix}[\\w-]*(?= =)`, "gm");
  return Object.values(SOURCES).flatMap((source) => source.match(entry) ?? []);
}
