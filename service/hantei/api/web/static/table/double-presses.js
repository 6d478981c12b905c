// @ts-check
// A press often puts a new button under the pointer. The second half of a double click must not press that.

const QUICK_MILLISECONDS = 500;
const NEAR_PIXELS = 24;

export function ignoreDoublePresses() {
  /** The latest click on a button, until the pointer leaves its place. @type {MouseEvent | null} */
  let press = null;
  const isNear = (/** @type {MouseEvent} */ event) =>
    press !== null && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < NEAR_PIXELS;

  /** @param {MouseEvent} event */
  function onClick(event) {
    if (event.detail === 0) return; // The keyboard's, or a script's.
    // `detail` follows the system's double-click time, but not every browser counts taps in it.
    if (
      press &&
      isNear(event) &&
      (event.detail > 1 || event.timeStamp - press.timeStamp < QUICK_MILLISECONDS)
    ) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      press = event.target instanceof Element && event.target.closest("button, a") ? event : null;
    }
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement))
      event.preventDefault();
  }

  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
  addEventListener("pointermove", (event) => isNear(event) || (press = null));
}
