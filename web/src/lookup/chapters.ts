// Reads a game's rules out of the catalogue, where the ids give their order and standing.
import { idsStartingWith } from "../text/catalogue";
import { t } from "../text/wording";

export interface Chapter {
  title: string;
  paragraphs: { id: string; standing: string; text: string }[];
}

export function chapters(game: string): Chapter[] {
  const read: Chapter[] = [];
  for (const id of idsStartingWith(`rules-${game}-`).sort()) {
    const kind = id.split("-")[4];
    if (kind === "title") read.push({ title: t(id), paragraphs: [] });
    else read.at(-1)?.paragraphs.push({ id, standing: kind, text: t(id) });
  }
  return read;
}

/** Only what mentions every word. */
export function mentioning(all: Chapter[], query: string): Chapter[] {
  const words = query.toLowerCase().split(/\s+/);
  return all
    .map(({ title, paragraphs }) => ({
      title,
      paragraphs: paragraphs.filter(({ text }) =>
        words.every((word) => `${title} ${text}`.toLowerCase().includes(word)),
      ),
    }))
    .filter(({ paragraphs }) => paragraphs.length);
}
