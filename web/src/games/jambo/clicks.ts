// Keeps the second half of a double click from landing on the next prompt's button.

export function singleClick(act: () => unknown): (click: MouseEvent) => void {
  return ({ detail }) => {
    if (detail < 2) act();
  };
}
