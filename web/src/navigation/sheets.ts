// Makes the browser's Back close the sheet or dialog on top, instead of leaving the screen under it.
//
// The first sheet to open adds an entry to the history, for Back to use up. A sheet that is closed in another way
// leaves its entry there, because `history.back()` takes effect later and would race with whatever comes next.
// Back then skips that entry, and the next screen replaces it.

const SHEET = "sheet";
const UNDER_SHEET = "under-sheet";

const closers: (() => void)[] = [];
/** The screen's path, while the history stands at a sheet's entry. */
let coveredPath = history.state === SHEET ? location.pathname : null;

/** Back calls `close`, until the function that this returns is called. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  addEntry();
  return () => void closers.splice(closers.indexOf(close), 1);
}

/** Closes every sheet, and says whether there was one. */
export function closeSheets(): boolean {
  const open = [...closers].reverse();
  for (const close of open) close();
  return open.length > 0;
}

export function pushScreen(path: string): void {
  history[history.state === SHEET ? "replaceState" : "pushState"](null, "", path);
  coveredPath = null;
}

/** Call it for each `popstate`. True if that only left a sheet's entry, and the screen stays. */
export function leftSheet(): boolean {
  const left = history.state === UNDER_SHEET && coveredPath === location.pathname;
  coveredPath = history.state === SHEET ? location.pathname : null;
  if (!left) return false;
  const close = closers.at(-1);
  if (closers.length > 1) addEntry();
  if (close) close();
  else history.back();
  return true;
}

function addEntry(): void {
  if (history.state === SHEET) return;
  history.replaceState(UNDER_SHEET, "");
  history.pushState(SHEET, "");
  coveredPath = location.pathname;
}
