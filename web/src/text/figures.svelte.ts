// The values of the rules in play that any message of a game may read, such as `$psychic-cards`.
import STANDARD from "../../../src/karibu/text/figures.json";

type Figures = Record<string, number>;

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- Only `inPlay` is read as state.
const followed = new Map<object, Figures>();
let inPlay: Figures = $state.raw(STANDARD);

export function figuresInPlay(): Figures {
  return inPlay;
}

/** `rules` is a table in full, or a guide's `figures`. */
export function figuresIn(rules: object = {}): Figures {
  const values = Object.entries({ ...rules, ...(rules as { amounts?: object }).amounts });
  return Object.fromEntries(values.filter(([name]) => name in STANDARD)) as Figures;
}

/** Messages read these rules' figures for as long as the calling component lives. */
export function followFigures(rules: () => object | undefined): void {
  // As text, so that a frame's equal copy words nothing anew.
  const stated = $derived(JSON.stringify(figuresIn(rules())));
  const update = () => void (inPlay = Object.assign({}, STANDARD, ...followed.values()));
  $effect.pre(() => {
    followed.set(rules, JSON.parse(stated));
    update();
    return () => {
      followed.delete(rules);
      update();
    };
  });
}
