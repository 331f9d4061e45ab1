const doubleTap = { milliseconds: 400, pixels: 24 };

/**
 * Drops the second tap of a double tap if the first one changed what lies under the
 * finger, as by closing a card, or if its button has the attribute data-single-tap.
 */
export function guardDoubleTaps() {
  /** @type {{event: MouseEvent, button: Element} | undefined} */
  let first;

  /** @param {MouseEvent} second */
  function isStray({ timeStamp, x, y }) {
    if (!first) return false;
    const { event, button } = first;
    if (timeStamp - event.timeStamp > doubleTap.milliseconds || Math.hypot(x - event.x, y - event.y) > doubleTap.pixels) return false;
    return button.hasAttribute("data-single-tap") || !button.contains(document.elementFromPoint(event.x, event.y));
  }

  document.addEventListener("click", (event) => {
    if (event.detail === 0) return; // a key or a script clicked
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const button = event.target instanceof Element && event.target.closest("button, a");
    first = button ? { event, button } : undefined;
  }, { capture: true });
}
