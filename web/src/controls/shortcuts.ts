// Which key presses belong to the table as a whole.

/** A bare key that no field or dialog has a use for. With `fromField`, a key that was pressed in a field counts too. */
export function isShortcut(event: KeyboardEvent, fromField = false): boolean {
  const typing = !fromField && (event.target as Element).closest("input, select, textarea");
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  return !(event.defaultPrevented || typing || modified || document.querySelector("dialog[open]"));
}
