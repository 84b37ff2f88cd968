// The time, for a component that shows it passing.
export function ticking(everyMs: number, needed: () => boolean = () => true): { readonly now: number } {
  const time = $state({ now: Date.now() });
  $effect(() => {
    if (!needed()) return;
    time.now = Date.now();
    const timer = setInterval(() => (time.now = Date.now()), everyMs);
    return () => clearInterval(timer);
  });
  return time;
}
