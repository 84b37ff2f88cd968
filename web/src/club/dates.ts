// Days, as the reader's language writes them.
import { catalogue } from "../text/catalogue.svelte";

/** Given seconds since 1970. */
export function date(time: number): string {
  return new Intl.DateTimeFormat(catalogue.locale, { dateStyle: "long" }).format(time * 1000);
}
