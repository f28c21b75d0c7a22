// Checks of a screen's layout. Each runs in the page, and returns a list of faults.

/** Main buttons that are off the screen, and controls too small for a finger. */
export function controlFaults() {
  scrollTo(0, 0);
  const faults = [];
  const describe = (element) => element.outerHTML.slice(0, 90);
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  for (const next of document.querySelectorAll(".actions :is(button, a):not(dialog *)")) {
    const { top, bottom, left, right } = next.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight + 1 || left < 0 || right > innerWidth) faults.push(`out of reach: ${describe(next)}`);
  }
  for (const control of document.querySelectorAll("a, button, input, summary")) {
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    if (control.checkVisibility() && Math.min(width, height) < 43.9) faults.push(`${width} by ${height}: ${describe(control)}`);
  }
  return faults;
}

/** Controls inside `selector` whose middle a finger would miss: as the page opens, or once they are scrolled to. */
export function reachFaults(selector) {
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  for (const control of document.querySelectorAll(`${selector} :is(a, button, input):not(:disabled)`)) {
    if (!control.checkVisibility({ visibilityProperty: true })) continue;
    const atMiddle = () => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2);
    };
    scrollTo(0, 0);
    if (!atMiddle() || control.closest(".outcome")) control.scrollIntoView({ block: "center" });
    const hit = atMiddle();
    if (!control.contains(hit)) faults.push(`"${control.ariaLabel ?? control.textContent}" is under ${hit?.outerHTML.slice(0, 60) ?? "the screen's edge"}`);
  }
  return faults;
}

/** Text that is cut off, leaves its panel, or overlaps other text. */
export function textFaults() {
  const PANELS = "header, dialog, button, .button, .panel, .felt, .notice, .offer, .label, .caption, .board > .headline, .board > .scene";
  const SLACK_PX = 1.5;
  // A name of up to 40 characters can't fit every label, but one of this many has to.
  const WHOLE_NAME = 10;
  const sticksOut = (box, frame) => Math.max(frame.left - box.left, box.right - frame.right, frame.top - box.top, box.bottom - frame.bottom) > SLACK_PX;
  const shared = (a, b) => ({ left: Math.max(a.left, b.left), right: Math.min(a.right, b.right), top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom) });
  const hasArea = ({ left, right, top, bottom }) => right - left > SLACK_PX && bottom - top > SLACK_PX;

  const faults = new Set();
  const lines = [];
  const walker = document.createTreeWalker(document.querySelector("dialog[open]") ?? document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const [text, parent] = [node.data.trim(), node.parentElement];
    if (!text || parent.closest(".visually-hidden, .letters, .stack") || !parent.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    const mayBeShortened = parent.matches(".message > span") || (parent.matches("bdi") && text.length > WHOLE_NAME);
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      let box = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
      let layer, panel;
      for (let frame = parent; frame !== document.body && hasArea(box); frame = frame.parentElement) {
        const { overflowX, overflowY, position } = getComputedStyle(frame);
        const edges = frame.getBoundingClientRect();
        if (overflowX !== "visible" || overflowY !== "visible") {
          const scrollsAcross = overflowX === "auto" ? { left: -Infinity, right: Infinity } : {};
          const scrollsDown = overflowY === "auto" ? { top: -Infinity, bottom: Infinity } : {};
          if (!mayBeShortened && sticksOut(box, { ...edges.toJSON(), ...scrollsAcross, ...scrollsDown })) faults.add(`cut off: "${text}"`);
          box = shared(box, edges);
        }
        if (!panel && frame.matches(PANELS) && hasArea(box) && sticksOut(box, (panel = edges))) faults.add(`leaves its panel: "${text}"`);
        // The rest of the page is meant to scroll under these.
        if (position === "sticky" || position === "fixed") layer ??= frame;
        if (position === "fixed") break;
      }
      if (hasArea(box)) lines.push({ text, node, box, layer });
    }
  }
  for (const [index, one] of lines.entries()) {
    for (const other of lines.slice(index + 1)) {
      if (one.node !== other.node && one.layer === other.layer && hasArea(shared(one.box, other.box))) faults.add(`"${one.text}" overlaps "${other.text}"`);
    }
  }
  return [...faults];
}
