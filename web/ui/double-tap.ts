// The second half of a double tap must not press whatever has taken the first one's place, nor do a
// thing twice. A control that is meant to be tapped quickly again says so with `data-repeats`.

/** Safari does not count taps as it does clicks, so a finger's are told by time and place. */
const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PX = 24;

let isFinger = false;
let last: { click: MouseEvent; control: Element; place: string } | undefined;

function placeOf(control: Element): string {
  const { x, y } = control.getBoundingClientRect();
  return `${control.isConnected} ${Math.round(x / DOUBLE_TAP_PX)} ${Math.round((y + scrollY) / DOUBLE_TAP_PX)}`;
}

function isStray(click: MouseEvent, control: Element): boolean {
  // A key press has no count.
  if (click.detail === 0) return false;
  // The first half may have been on the page before this one.
  if (!last) return click.detail > 1 || (isFinger && click.timeStamp < DOUBLE_TAP_MS);
  const isSoon = click.timeStamp - last.click.timeStamp < DOUBLE_TAP_MS;
  const isNear = Math.hypot(click.x - last.click.x, click.y - last.click.y) < DOUBLE_TAP_PX;
  if (click.detail === 1 && !(isFinger && isSoon && isNear)) return false;
  if (control === last.control) return !control.hasAttribute("data-repeats");
  // If the first control is still where it was, this is a quick tap on the one beside it.
  return placeOf(last.control) !== last.place;
}

addEventListener(
  "pointerdown",
  ({ pointerType }) => {
    isFinger = pointerType !== "mouse";
  },
  true,
);

addEventListener(
  "click",
  (click) => {
    const control = click.target instanceof Element && click.target.closest("button, a");
    // The page clicks links of its own, to download.
    if (!click.isTrusted) return;
    if (control && isStray(click, control)) {
      click.preventDefault();
      click.stopPropagation();
    } else last = control ? { click, control, place: placeOf(control) } : undefined;
  },
  true,
);
