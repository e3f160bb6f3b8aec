/** In milliseconds from the tap that counted, and in pixels from it. */
const DOUBLE_TAP = { time: 450, distance: 24 };

/** The mark of a control that is meant to be pressed in quick succession, such as + and −. */
const REPEATS = "[data-repeats]";

/** A mouse counts its own clicks, by the system's settings. Not every browser counts a finger's. */
function isSecondOf(first: PointerEvent, press: PointerEvent, clicks: number): boolean {
  if (press.timeStamp - first.timeStamp > DOUBLE_TAP.time) return false;
  if (press.pointerType === "mouse") return clicks > 1;
  return Math.hypot(press.clientX - first.clientX, press.clientY - first.clientY) <= DOUBLE_TAP.distance;
}

function closest({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * Makes a double tap count once, anywhere in the app. It goes by the place and not by the button,
 * since the second tap lands on whatever the first one has put there.
 */
export function ignoreDoubleTaps(): void {
  let press: PointerEvent | undefined;
  let counted: { readonly press: PointerEvent; readonly repeater: Element | null } | undefined;
  const onClick = (click: MouseEvent): void => {
    // A key's click has no count, and a label hands its own click on to its control.
    if (click.detail === 0 || !press || press === counted?.press) return;
    const repeater = closest(click, REPEATS);
    const isMeant = repeater !== null && repeater === counted?.repeater;
    if (counted && !isMeant && isSecondOf(counted.press, press, click.detail)) {
      click.preventDefault();
      click.stopPropagation();
    } else counted = { press, repeater };
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === "Enter" && closest(event, `button:not(${REPEATS})`)) event.preventDefault();
  };
  addEventListener("pointerdown", (event) => (press = event), { capture: true });
  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKeyDown, { capture: true });
}
