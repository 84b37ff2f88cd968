// Copies and shares text with what the browser has. On plain HTTP it has neither the clipboard nor the share sheet.
export async function copy(field: HTMLInputElement): Promise<boolean> {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  field.scrollLeft = 0;
  if (document.execCommand("copy")) return true;
  return (
    (await navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    )) ?? false
  );
}

export function canShare(): boolean {
  return "share" in navigator;
}

export function share(text: string): void {
  // Closing the sheet without sharing is a rejection too.
  navigator.share({ text }).catch(() => {});
}
