<!-- A small line drawing in the colour of the text. It is never read out. -->
<script lang="ts" module>
  const PATHS = {
    back: "M15 5l-7 7 7 7",
    bell: "M5 17h14l-2-3v-4a5 5 0 0 0-10 0v4zM10 20h4",
    book: "M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2zv13",
    bot: "M7 8h10a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM12 8V4M9.5 12.5v1.5M14.5 12.5v1.5M2 12v3M22 12v3",
    branch: "M6 3v18M6 16c0-7 12-2 12-11M14.5 7L18 3.5 21.5 7",
    bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
    chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
    chat: "M6 5h12a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-7l-4 4v-4H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2z",
    check: "M5 13l4 4L19 7",
    clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l3 2",
    close: "M6 6l12 12M18 6L6 18",
    copy: "M9 9h11v11H9zM5 15H4V4h11v1",
    eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
    first: "M17 5l-7 7 7 7M6 5v14",
    flag: "M5 21V4h13l-3 4.5 3 4.5H5",
    forward: "M9 5l7 7-7 7",
    home: "M3 11l9-8 9 8M6 9v11h12V9",
    info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v5M12 8h.01",
    last: "M7 5l7 7-7 7M18 5v14",
    leave: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
    link: "M9.5 14.5l5-5M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11",
    log: "M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01",
    menu: "M4 6h16M4 12h16M4 18h16",
    minus: "M5 12h14",
    open: "M3 19V5h6l2 3h10v11z",
    people:
      "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2 20c1-6 13-6 14 0M16 5c3.5 1 3.5 6 0 7M18.5 15.5c2 1 3 2.5 3.5 4.5",
    person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21c1-7.5 15-7.5 16 0",
    play: "M7 4l13 8-13 8z",
    plus: "M5 12h14M12 5v14",
    repeat: "M4 11a8 8 0 0 1 14.5-3.5M19 3v5h-5M20 13a8 8 0 0 1-14.5 3.5M5 21v-5h5",
    save: "M12 4v11M7 11l5 5 5-5M5 20h14",
    send: "M5 12L3 4l18 8-18 8zh7",
    settings:
      "M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM9 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
    skip: "M5 6l6 6-6 6M13 6l6 6-6 6",
    trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
    undo: "M8 4L3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4",
    warning: "M12 4l10 16H2zM12 10v4M12 17h.01",
  };
  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  let { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 2;
    vertical-align: middle;
  }
</style>
