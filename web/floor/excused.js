// What the page may use though some of the oldest browsers lack it, by the reason.
export const EXCUSED = new Set([
  // A browser skips these styles, and nothing is hidden or out of reach without them.
  ...["cursor: default", "cursor: pointer", "cursor: progress", "resize", "resize: vertical"],
  ...["scrollbar-color", "scrollbar-width", "scrollbar-width: thin"],
  ...["text-size-adjust", "text-wrap", "text-wrap: balance"],

  // The page looks whether these are there before it uses them.
  ...["Notification", "Notification.permission", "Notification.requestPermission", "navigator.share"],
  ...["navigator.userActivation", ".hasBeenActive", ".popover", ".showPopover", "navigator.wakeLock"],
  ...[".getSubscription", ".pushManager", ".showNotification"],

  // So do Svelte and Fluent.
  ...[".createPolicy", ".currentCSSZoom"],
  ...[".Instant", ".PlainDate", ".PlainDateTime", ".PlainMonthDay", ".PlainTime", ".PlainYearMonth"],
  ...[".calendarId", ".epochMilliseconds", ".toZonedDateTime"],

  // These are fields of the server's answers, which only share a name with something new.
  ...[".hand", ".limits", ".watch"],
]);
