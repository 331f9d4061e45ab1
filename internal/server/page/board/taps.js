const doubleTap = { milliseconds: 400, pixels: 24 };

/**
 * Returns the control that an event is for, even inside a shadow root.
 * @param {Event} event
 */
export const controlOf = (event) =>
  /** @type {HTMLElement | undefined} */ (event.composedPath().find((node) => node instanceof Element && node.matches("button, a, summary")));

/**
 * Drops the second tap of a double tap if the first one changed what lies under the
 * finger, as by closing a card, or if its button has the attribute data-single-tap.
 * @param {HTMLElement} area
 */
export function guardDoubleTaps(area) {
  /** @type {{event: MouseEvent, control: Element} | undefined} */
  let first;

  /** @param {MouseEvent} second */
  function isStray(second) {
    if (!first) return false;
    const { event: { timeStamp, x, y }, control } = first;
    if (second.timeStamp - timeStamp > doubleTap.milliseconds || Math.hypot(second.x - x, second.y - y) > doubleTap.pixels) return false;
    if (controlOf(second) === control) return control.hasAttribute("data-single-tap");
    const root = /** @type {Document | ShadowRoot} */ (control.getRootNode());
    return !control.isConnected || !control.contains(root.elementFromPoint(x, y));
  }

  area.addEventListener("click", (event) => {
    if (event.detail === 0) return; // a key or a script clicked
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const control = controlOf(event);
    first = control && { event, control };
  }, { capture: true });
  area.addEventListener("keydown", () => (first = undefined), { capture: true });
}

/**
 * Has a click on a button leave the focus on a board, so that Space goes there and not to the button.
 * @param {HTMLElement} area
 * @param {() => void} focusBoard
 */
export function keepFocus(area, focusBoard) {
  area.addEventListener("mousedown", (event) => {
    const control = controlOf(event);
    if (!control || control.closest("dialog")) return;
    event.preventDefault();
    focusBoard();
  });
}
