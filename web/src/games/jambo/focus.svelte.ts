// Leads the keyboard's focus from a prompt to the pieces that answer it, and on to the button that commits.
import { tick } from "svelte";
import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";
import type { Selection } from "./selection.svelte";

export function leadFocus(selection: Selection): Attachment<HTMLElement> {
  return (table) => {
    let byKeyboard = false;
    let touched: HTMLElement | null = null;
    const find = (selector: string) => table.querySelector<HTMLElement>(selector);

    // Starting the game or lifting the cover leaves the focus nowhere.
    if (navigator.userActivation?.hasBeenActive && document.activeElement === document.body)
      find("[data-prompt]")?.focus({ preventScroll: true });

    $effect(() => {
      void selection.decision;
      if (!selection.legal.length) return;
      tick().then(() => {
        const focused = document.activeElement;
        const ours = focused === document.body || (table.contains(focused) && !focused?.closest("dialog"));
        if (byKeyboard && ours) (find("[data-pickable], [data-bid]") ?? find("[data-prompt]"))?.focus();
      });
    });

    async function onclick({ target, detail }: MouseEvent) {
      const piece = (target as Element).closest<HTMLElement>("[data-piece]");
      // A click from a key or a screen reader has no count.
      byKeyboard = detail === 0;
      if (!piece || !byKeyboard) return;
      touched = piece;
      await tick();
      const complete = selection.question ? selection.picked.length === selection.most : selection.shown;
      if (complete && "lit" in piece.dataset) find("[data-commit]:enabled")?.focus();
    }

    function onkeydown({ key, target }: KeyboardEvent) {
      byKeyboard = true;
      if (key !== "Escape" || (target as Element).closest("dialog")) return;
      selection.clear();
      if (table.contains(target as Element)) touched?.focus();
    }

    const stops = [on(table, "click", onclick), on(document, "keydown", onkeydown)];
    return () => stops.forEach((stop) => stop());
  };
}
