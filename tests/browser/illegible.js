// Lists the text that a player cannot read: cut by a box that does not scroll, spilt out of its button, under
// something else, or printed over other text. With a dialog open, only the dialog counts. A text may end in an
// ellipsis if its title gives it whole, and may scroll under something sticky.
(except) => {
  const SLACK = 1.5;
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const ancestors = (box) => (box ? [box, ...(box === root ? [] : ancestors(box.parentElement))] : []);
  const name = (box) => [box.localName, ...[...box.classList].filter((c) => !/^svelte-/.test(c))].join(".");
  const paints = (box) => {
    const style = getComputedStyle(box);
    const clear = /(^rgba.*,|\/) 0\)$/.test(style.backgroundColor) && style.backgroundImage === "none";
    const seen = box.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    return seen && (!clear || box.matches("img, svg"));
  };

  const texts = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const box = walker.currentNode.parentElement;
    const skipped = box.closest(
      `.visually-hidden, option, style, script, title${except ? `, ${except}` : ""}`,
    );
    const seen = box.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    const forScreenReaders = getComputedStyle(box).clipPath === "inset(50%)";
    if (walker.currentNode.data.trim() && seen && !skipped && !forScreenReaders) texts.push(walker.currentNode);
  }

  // The letters fill about the middle half of a line's box.
  const linesOf = (text) => {
    const range = document.createRange();
    range.selectNodeContents(text);
    return [...range.getClientRects()]
      .filter(({ width }) => width > SLACK)
      .map(({ left, right, top, bottom, height }) => {
        return { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      });
  };

  // Whether a box hides part of the line for good, and whether the line is scrolled out of sight.
  const clipping = (text, line) => {
    const scrolled = { x: false, y: false };
    for (const box of ancestors(text.parentElement)) {
      const style = getComputedStyle(box);
      if (["inline", "contents"].includes(style.display) || box === document.body) continue;
      const edge = box.getBoundingClientRect();
      const out = {
        x: line.left < edge.left - SLACK || line.right > edge.right + SLACK,
        y: line.top < edge.top - SLACK || line.bottom > edge.bottom + SLACK,
      };
      for (const [axis, overflow] of Object.entries({ x: style.overflowX, y: style.overflowY })) {
        if (!out[axis] || scrolled[axis]) continue;
        if (["auto", "scroll"].includes(overflow)) scrolled[axis] = true;
        else if (axis === "x" && style.textOverflow === "ellipsis" && box.title === text.data)
          line.right = edge.right;
        else if (overflow !== "visible") return { fault: `is cut by ${name(box)}` };
        else if (box.matches(".button") && axis === "x") return { fault: "spills out of its button" };
      }
      if (style.position === "fixed") break;
    }
    if (!scrolled.x && (line.left < -SLACK || line.right > innerWidth + SLACK))
      return { fault: "runs off the screen" };
    return { away: scrolled.x || scrolled.y || line.top < 0 || line.bottom > innerHeight };
  };

  const coverOf = (text, line) => {
    const box = text.parentElement;
    for (const along of [0.15, 0.5, 0.85]) {
      const x = line.left + along * (line.right - line.left);
      const stack = document.elementsFromPoint(x, (line.top + line.bottom) / 2);
      const above = stack.slice(
        0,
        Math.max(
          0,
          stack.findIndex((other) => other.contains(box)),
        ),
      );
      const cover = above.find((other) => !box.contains(other) && paints(other));
      if (cover) return cover;
    }
  };

  // What ignores the pointer can still cover text.
  const everything = new CSSStyleSheet();
  everything.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets = [everything];
  const faults = new Set();
  const inSight = [];
  for (const text of texts) {
    const tell = (fault) =>
      faults.add(`“${text.data.trim().slice(0, 50)}” in ${name(text.parentElement)} ${fault}`);
    for (const line of linesOf(text)) {
      const { fault, away } = clipping(text, line);
      const cover = !fault && !away && coverOf(text, line);
      if (cover && ancestors(cover).some((box) => getComputedStyle(box).position === "sticky")) continue;
      if (fault || cover) tell(fault ?? `is covered by ${name(cover)}`);
      if (fault || cover || away) continue;
      const overlap = (other, from, to) => Math.min(line[to], other[to]) - Math.max(line[from], other[from]);
      const under = inSight.find(
        (other) =>
          other.text !== text &&
          overlap(other, "left", "right") > SLACK &&
          overlap(other, "top", "bottom") > SLACK,
      );
      if (under) tell(`runs into “${under.text.data.trim().slice(0, 50)}”`);
      inSight.push({ ...line, text });
    }
  }
  document.adoptedStyleSheets = [];
  return [...faults];
};
