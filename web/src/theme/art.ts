// Finds a picture by its name.
const PICTURES = import.meta.glob<string>("../art/**/*.svg", {
  query: "?url",
  import: "default",
  eager: true,
});

/** The URL of a picture, such as `art("jambo/cards/guard")`. */
export function art(name: string): string {
  const url = PICTURES[`../art/${name}.svg`];
  if (url === undefined) console.error(`There is no picture called ${name}`);
  return url ?? "";
}

/** The same as a CSS value, for `style:background-image`. */
export function artImage(name: string): string {
  return `url("${art(name)}")`;
}
