// Numbers that are typed at the table, outside any field.

/** Null for any other key, and for one that a field or a dialog has a use for. */
export function digitOf({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): number | null {
  const taken = (target as Element).closest("input:not([type=range]), textarea, select, dialog");
  return /^\d$/.test(key) && !(taken || ctrlKey || metaKey || altKey) ? Number(key) : null;
}

/** The number with one more digit. Past the most that is allowed, the digit starts a new number. */
export function withDigit(typed: number, digit: number, most: number): number {
  const longer = 10 * typed + digit;
  return longer <= most ? longer : Math.min(digit, most);
}
