/**
 * A double click on a button is one press. By its second click the list may have closed up, or the
 * dialog gone, so that click is dropped whatever it lands on. Buttons inside an element that has
 * `data-repeats` are meant to be pressed again and again, and are left alone.
 */

let followsPress = false;
let isRepeat = false;

/** Whether the click under way only repeats a press. The map asks, since it follows the pointer. */
export const isRepeatedPress = () => isRepeat;

addEventListener("pointerdown", () => (isRepeat = false), true);

addEventListener(
  "mousedown",
  (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    isRepeat = followsPress && event.detail > 1;
    if (isRepeat) event.preventDefault();
    else followsPress = Boolean(button && !button.closest("[data-repeats]"));
  },
  true,
);

addEventListener(
  "click",
  (event) => {
    if (!isRepeat || event.detail < 2) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  true,
);
