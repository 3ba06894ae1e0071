// The second half of a bounced or doubled touch lands on whatever is in that place by then: the same button, its next
// label, or a dialog. So the place is guarded, and not the button: an invisible cover lies over it for a moment.

const COVER_MS = 400;
const MARGIN_PX = 8;

interface Press {
  control: Element;
  place: DOMRect;
  at: number;
}

let lastPress: Press | null = null;
let covered: { control: Element; lift(): void } | null = null;

function pressOf(control: Element): Press {
  return { control, place: control.getBoundingClientRect(), at: performance.now() };
}

/** After typing, or a touch somewhere else, the next press is deliberate, so the cover is removed. */
function moveOn({ target }: Event): void {
  if (!(target instanceof Element) || target.matches("[data-touch-guard]")) return;
  if (!lastPress?.control.contains(target)) lastPress = null;
  covered?.lift();
}

function notePress({ target }: Event): void {
  const control = target instanceof Element && target.closest("button, [role=option]");
  if (!control) return;
  if (control !== covered?.control) covered?.lift();
  lastPress = pressOf(control);
}

if (typeof document !== "undefined") {
  addEventListener("pointerdown", moveOn, true);
  addEventListener("input", moveOn, true);
  addEventListener("click", notePress, true);
}

function cover({ control, place }: Press): void {
  covered?.lift();
  const sheet = document.createElement("div");
  sheet.dataset.touchGuard = "";
  sheet.style.cssText = `position:fixed;z-index:100;pointer-events:auto;cursor:pointer;touch-action:manipulation;
    left:${place.left - MARGIN_PX}px;top:${place.top - MARGIN_PX}px;
    width:${place.width + 2 * MARGIN_PX}px;height:${place.height + 2 * MARGIN_PX}px`;
  for (const type of ["pointerdown", "mousedown", "click"]) {
    sheet.addEventListener(type, (event) => {
      // Or it would move the focus, and an open dialog would take it for a click outside.
      event.preventDefault();
      event.stopPropagation();
    });
  }
  const timer = setTimeout(lift, COVER_MS);
  function lift(): void {
    clearTimeout(timer);
    sheet.remove();
    covered = null;
  }
  document.body.append(sheet);
  covered = { control, lift };
}

/** For when a press has just changed what lies under it, as by opening or closing a dialog. */
export function guardLastPress(): void {
  if (lastPress && performance.now() - lastPress.at < COVER_MS) cover(lastPress);
}

/** True for a repeat by the keyboard, which no cover stops. */
export function isGuarded(control: Element): boolean {
  return covered?.control === control;
}

/** Guards a control as it is pressed, and again when a slow answer changes it under an impatient thumb. */
export async function guardWhile(control: Element, work: () => unknown): Promise<void> {
  lastPress = pressOf(control);
  cover(lastPress);
  try {
    await work();
  } finally {
    if (lastPress?.control === control) cover(lastPress);
  }
}
