export interface Walk {
  /** How many presses of Tab are enough. */
  presses: number;
  /** Goes from control to control without the key, which is much quicker. */
  skim(): void;
  /** What was not reached, and where the focus could not be seen. */
  finish(): string[];
}

/** Runs in the page. */
export function watchFocus(): Walk {
  const root = document.querySelector('dialog[open]') ?? document.body;
  const faults = new Set<string>();
  const report = (fault: string, element: Element): void => {
    const name = element.ariaLabel ?? element.textContent;
    faults.add(`${fault}: .${element.closest('[class]')?.classList[0]} ${element.localName} “${name.slice(0, 24)}”`);
  };
  const controls = [
    ...root.querySelectorAll<HTMLElement>('a[href], button, summary, input, select, textarea, [tabindex="0"]'),
  ].filter((it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest('[inert], :disabled'));

  // Tab stops once in a group of radio buttons, and arrows do the rest.
  const stopOf = (element: Element): Element | string =>
    element instanceof HTMLInputElement && element.type === 'radio' ? element.name : element;
  const missed = new Map(controls.map((control) => [stopOf(control), control]));
  let before: Element | undefined;

  function look(): void {
    const element = document.activeElement;
    if (!element || !missed.delete(stopOf(element))) return;
    if (before && before.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING)
      report('out of order', element);
    before = element;
    // A file chooser shows only as its label.
    const shown = (element.matches('.unseen') && element.closest('label, .file-drop')) || element;
    const rings = [getComputedStyle(shown), getComputedStyle(shown, '::after')];
    const fillsScreen = element.clientWidth === innerWidth && element.clientHeight === innerHeight;
    if (!fillsScreen && rings.every(({ outlineStyle }) => outlineStyle === 'none')) report('shows no focus', element);
    const { left, top, width, height } = shown.getBoundingClientRect();
    const isSeen = [0.5, 0.1, 0.9].some((part) =>
      shown.contains(document.elementFromPoint(left + width * part, top + height * part)),
    );
    if (!isSeen) report('focused out of sight', element);
  }

  function beforeTab(event: KeyboardEvent): void {
    look();
    if (missed.size === 0) event.preventDefault();
  }

  const start = document.createElement('span');
  start.tabIndex = -1;
  start.style.position = 'absolute';
  root.prepend(start);
  start.focus();
  addEventListener('keydown', beforeTab);
  // Each part of a date or a time is a stop, and so is its picker.
  const fields = controls.filter((control) => control.matches('[type^="date"], [type="time"]'));
  return {
    presses: missed.size + 5 * fields.length + 2,
    skim: () => {
      for (const control of [...missed.values()].filter(({ tabIndex }) => tabIndex >= 0)) {
        control.focus({ focusVisible: true } as FocusOptions);
        look();
      }
    },
    finish: () => {
      look();
      removeEventListener('keydown', beforeTab);
      start.remove();
      for (const control of missed.values()) report('not reached by Tab', control);
      return [...faults];
    },
  };
}
