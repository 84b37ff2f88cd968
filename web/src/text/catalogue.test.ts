import { expect, test } from "vitest";
import { Catalogue, LANGUAGES } from "./catalogue.svelte";

const lessons = (catalogue: Catalogue) => catalogue.bundle.getMessage("page-learn-lessons")?.value;

async function speaking(language: string): Promise<Catalogue> {
  const catalogue = new Catalogue();
  await catalogue.load(language);
  return catalogue;
}

test.each(LANGUAGES)("the first download in %s has the games' words, and no command's", async (language) => {
  const { bundle } = await speaking(language);
  expect(bundle.hasMessage("jambo-title")).toBe(true);
  expect(bundle.hasMessage("backup-help")).toBe(false);
});

test("a section's messages come when asked for, and follow a change of language", async () => {
  const catalogue = await speaking("en");
  expect(lessons(catalogue)).toBeUndefined();
  await catalogue.include(["learn"]);
  expect(lessons(catalogue)).toBe("Lessons");
  await catalogue.load("es");
  expect(lessons(catalogue)).toBe("Lecciones");
});

test("a section that is asked for while the language changes comes in the new one", async () => {
  const [first, second] = [await speaking("en"), await speaking("en")];
  await Promise.all([first.load("it"), first.include(["learn"])]);
  await Promise.all([second.include(["learn"]), second.load("it")]);
  expect([lessons(first), lessons(second)]).toEqual(["Lezioni", "Lezioni"]);
});
