// When the control that has the focus goes away, as an approved row does, a browser starts again at the top of the page.

/** No fields, which would bring up a phone's keyboard. */
const LANDING = ['a[href]', 'button', 'summary', 'h1[tabindex]', 'h2[tabindex]'].join();

/** A control and each of its ancestors, with the neighbours that they had when it was focused. */
type Trail = { element: Element; after: Element[]; before: Element[] }[];

function trailOf(element: Element): Trail {
  if (!element.parentElement || element === document.body) return [];
  const siblings = [...element.parentElement.children];
  const at = siblings.indexOf(element);
  const step = { element, after: siblings.slice(at + 1), before: siblings.slice(0, at).reverse() };
  return [step, ...trailOf(element.parentElement)];
}

function isUsable(element: Element | undefined): element is HTMLElement {
  return (
    element instanceof HTMLElement && element.getClientRects().length > 0 && !element.closest('[inert], :disabled')
  );
}

/** The first control of the nearest thing that is left: the same row, else the next, else the one before. */
function nearest(trail: Trail, within: Element): HTMLElement | undefined {
  for (const place of trail.flatMap(({ element, after, before }) => [element, ...after, ...before])) {
    if (!within.contains(place)) continue;
    const found = [place, ...place.querySelectorAll(LANDING)].find((it) => it.matches(LANDING) && isUsable(it));
    if (isUsable(found)) return found;
  }
  return undefined;
}

export function keepFocus(): void {
  let latest: Trail = [];
  /** Where a sheet or a toast gives the focus back. */
  let onPage: Trail = [];
  let byKeyboard = false;

  document.addEventListener('focusin', ({ target }) => {
    if (!(target instanceof Element)) return;
    latest = trailOf(target);
    byKeyboard = target.matches(':focus-visible');
    if (!target.closest('dialog, .toasts')) onPage = latest;
  });

  new MutationObserver(() => {
    const had = latest[0]?.element;
    const active = document.activeElement;
    const isGone = had && (!had.isConnected || had.closest('[inert], :disabled, dialog:not([open])'));
    if (!isGone || (active !== document.body && active !== had)) return;
    const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
    const opener = onPage[0]?.element;
    const next = dialog ? nearest(latest, dialog) : isUsable(opener) ? opener : nearest(onPage, document.body);
    next?.focus({ preventScroll: !byKeyboard });
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['inert', 'disabled', 'open'] });
}
