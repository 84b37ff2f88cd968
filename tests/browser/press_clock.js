// A test presses faster than any person, and the page would drop its presses as repeats. So the time that the page
// reads from each press is put `pressGap` milliseconds after the one before. By default that is a long while.
{
  let now = 0;
  window.pressGap = 60_000;
  const tick = (event) => event.repeat || (now = Math.max(now, performance.now()) + window.pressGap);
  addEventListener("pointerdown", tick, true);
  addEventListener("keydown", tick, true);
  Object.defineProperty(UIEvent.prototype, "timeStamp", { get: () => now });
}
