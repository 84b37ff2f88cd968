// Reads a game's rules out of the catalogue, where the ids give their order and standing.
import { catalogue } from "../text/catalogue.svelte";
import { folded, t } from "../text/wording";

export interface Chapter {
  title: string;
  paragraphs: { id: string; standing: string; text: string }[];
}

export function chapters(game: string): Chapter[] {
  const read: Chapter[] = [];
  for (const id of catalogue.idsStartingWith(`rules-${game}-`).sort()) {
    const kind = id.split("-")[4];
    if (kind === "title") read.push({ title: t(id), paragraphs: [] });
    else read.at(-1)?.paragraphs.push({ id, standing: kind, text: t(id) });
  }
  return read;
}

/** Only what mentions every word. */
export function mentioning(all: Chapter[], query: string): Chapter[] {
  const words = folded(query).split(/\s+/);
  return all
    .map(({ title, paragraphs }) => ({
      title,
      paragraphs: paragraphs.filter(({ text }) =>
        words.every((word) => folded(`${title} ${text}`).includes(word)),
      ),
    }))
    .filter(({ paragraphs }) => paragraphs.length);
}
