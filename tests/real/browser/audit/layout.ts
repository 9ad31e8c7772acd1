/** Runs in the page. Says what scrolls sideways, is cut off, overlaps, or is squeezed until its words break. */
export function layoutFaults(long: string[]): string[] {
  const SLACK = 1.5;
  /** A word of up to this many letters has to stay on one line. */
  const SHORT_WORD = 8;
  /** Strips of filters, and what has two dimensions by nature. */
  const MAY_SCROLL = '.chips.scrolling, :has(> table)';
  /** A fold's answer is there in full once it is opened. */
  const MAY_SHORTEN = '.fold-answer';
  const CONTROL = 'button, a[href], summary, input, select, textarea';

  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const faults = new Set<string>();
  const nameOf = (element: Element): string => {
    const classed = element.closest('[class]');
    const own = classed === element ? '' : ` ${element.localName}`;
    return `.${classed?.parentElement?.closest('[class]')?.classList[0]} .${classed?.classList[0]}${own}`;
  };
  const report = (fault: string, element: Element): void =>
    void faults.add(`${fault}: ${nameOf(element)} “${element.textContent.slice(0, 24)}”`);
  const hasLongName = ({ textContent }: Element): boolean => long.some((name) => textContent.includes(name));

  interface Mark {
    element: Element;
    layer: Element;
    left: number;
    right: number;
    top: number;
    bottom: number;
  }
  const marks: Mark[] = [];
  const range = document.createRange();

  /** `clips` are the ancestors that hide what leaves them. A `layer` is what moves over the rest on purpose. */
  function walk(element: Element, clips: Element[], layer: Element): void {
    const style = getComputedStyle(element);
    if (style.display === 'none' || style.visibility === 'hidden' || style.clipPath === 'inset(50%)') return;
    if (element.matches('svg, option, textarea *') || (style.display !== 'contents' && !element.checkVisibility()))
      return;
    const scrollsDown = style.overflowY === 'auto' && element.scrollHeight > element.clientHeight;
    const own = /fixed|sticky/.test(style.position) || scrollsDown ? element : layer;
    const around = style.position === 'fixed' ? [] : clips;
    const within = style.overflowX === 'visible' ? around : [...around, element];

    const scrollsSideways = style.overflowX === 'auto' && element.scrollWidth > element.clientWidth + SLACK;
    if (scrollsSideways && !element.matches(MAY_SCROLL)) report('scrolls sideways', element);
    // A chip's radio button lies over its words, and a field's button over its end.
    if (
      element.matches(
        '.button, .icon-button:not(input + *), .chip, .tick, .add, .wall-round, input:not(.chip *), select',
      )
    )
      place(element, element.getBoundingClientRect(), around, own, 0);

    for (const child of element.childNodes) {
      if (child instanceof Element) walk(child, within, own);
      else if (child instanceof Text && child.data.trim()) read(child, element, within, own);
    }
  }

  function read(text: Text, element: Element, clips: Element[], layer: Element): void {
    range.selectNodeContents(text);
    const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
    const holder = element.closest(`${CONTROL}, .count, td, th`)?.getBoundingClientRect();
    for (const line of lines) {
      // A line's box is taller than its letters.
      const mark = place(element, line, clips, layer, line.height / 4);
      const spills =
        mark &&
        holder &&
        Math.max(holder.left - mark.left, mark.right - holder.right, mark.bottom - holder.bottom) > SLACK;
      if (spills) report('spills out', element);
    }
    if (lines.length < 2) return;
    for (const { 0: word, index } of text.data.matchAll(/[^\s-]+/g)) {
      if (word.length > SHORT_WORD || !/^[\p{Script=Latin}\d]+[.,]?$/u.test(word)) continue;
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) report('squeezed', element);
    }
  }

  function place(element: Element, box: DOMRect, clips: Element[], layer: Element, inset: number): Mark | undefined {
    const mark = { element, layer, left: box.left, right: box.right, top: box.top + inset, bottom: box.bottom - inset };
    let [scrollsX, scrollsY] = [false, false];
    for (const clip of clips.toReversed()) {
      const { overflowX, overflowY, textOverflow, webkitLineClamp } = getComputedStyle(clip);
      const { left, right, top, bottom } = clip.getBoundingClientRect();
      scrollsX ||= overflowX === 'auto';
      scrollsY ||= overflowY === 'auto';
      const beyondX = scrollsX ? 0 : Math.max(left - mark.left, mark.right - right);
      const beyondY = scrollsY ? 0 : Math.max(top - mark.top, mark.bottom - bottom);
      if (Math.max(beyondX, beyondY) <= SLACK) continue;
      const hasEllipsis = textOverflow === 'ellipsis' || webkitLineClamp !== 'none';
      if (!hasEllipsis) report('cut off', element);
      else if (!hasLongName(clip) && !clip.matches(MAY_SHORTEN)) report('shortened', element);
      if (beyondX > 0) Object.assign(mark, { left: Math.max(left, mark.left), right: Math.min(right, mark.right) });
      if (beyondY > 0) Object.assign(mark, { top: Math.max(top, mark.top), bottom: Math.min(bottom, mark.bottom) });
    }
    if (mark.right <= mark.left || mark.bottom <= mark.top) return undefined;
    if (!scrollsX && (mark.left < -SLACK || mark.right > innerWidth + SLACK)) report('off the screen', element);
    marks.push(mark);
    return mark;
  }

  walk(root, [], root);
  const page = document.documentElement;
  if (root === document.body && page.scrollWidth > page.clientWidth) faults.add('the page scrolls sideways');

  marks.sort((a, b) => a.top - b.top);
  for (const [index, one] of marks.entries()) {
    for (let next = index + 1; next < marks.length; next += 1) {
      const other = marks[next] ?? one;
      if (other.top > one.bottom - SLACK) break;
      const isApart = Math.min(one.right, other.right) - Math.max(one.left, other.left) <= SLACK;
      const isPart = one.element.contains(other.element) || other.element.contains(one.element);
      if (!isApart && !isPart && one.layer === other.layer) report(`overlaps ${nameOf(other.element)}`, one.element);
    }
  }
  return [...faults];
}

/** Runs in the page. Says where a name was taken for markup, escaped twice or cut short in the text itself. */
export function nameFaults({ markup, long }: { markup: string; long: string[] }): string[] {
  const inside = markup.replace(/<.*?>/g, '');
  const texts = [...document.body.querySelectorAll(':not([autocomplete="username"])')].flatMap((element) => [
    ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
    ...['aria-label', 'title', 'alt', 'value'].map((name) => element.getAttribute(name) ?? ''),
  ]);
  const pieces = [inside, ...long.map((name) => name.slice(0, 10))];
  return [document.title, ...texts]
    .filter((text) => {
      const rest = [markup, ...long].reduce((left, name) => left.replaceAll(name, ''), text);
      return pieces.some((piece) => rest.includes(piece));
    })
    .map((text) => `not as typed: “${text.slice(0, 60)}”`);
}
