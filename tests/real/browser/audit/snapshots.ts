// Copies of screens and sheets. Going through these once for each size or theme is many times quicker than changing the size
// and the theme at each stop of a crawl.
import type { Page } from 'playwright-core';
import { LONG, UNBROKEN } from '../../../support/odd-names.ts';

export interface Snapshot {
  place: string;
  title: string;
  language: string;
  html: string;
  isSheet: boolean;
  /** False if all that is new about it is where a long name stands. */
  isNewKind: boolean;
  /** Elements that answer a pointer, and no key. */
  pointerOnly: string[];
}

export interface Album {
  snapshots: Snapshot[];
  styleSheets: string[];
}

type Recording = { onPlace(place: string): void; snapshots: Snapshot[] };

/** From now on a crawl keeps a copy of each place, but not again for each of `names` that heads the same sheet. */
export async function record(page: Page, names: readonly string[] = []): Promise<void> {
  await page.evaluate(recordInPage, { names, long: [LONG, UNBROKEN] });
}

export function recorded(page: Page): Promise<Album> {
  return page.evaluate(() => ({
    snapshots: (window as unknown as Recording).snapshots,
    styleSheets: [...document.styleSheets].flatMap(({ href }) => href ?? []),
  }));
}

/** For a place that a crawl cannot come back to by its address. */
export async function addTo(album: Album, page: Page, place: string): Promise<void> {
  await record(page);
  await page.evaluate((name) => (window as unknown as Recording).onPlace(name), place);
  const { snapshots, styleSheets } = await recorded(page);
  album.snapshots.push(...snapshots);
  album.styleSheets = [...new Set([...album.styleSheets, ...styleSheets])];
}

function recordInPage({ names, long }: { names: readonly string[]; long: string[] }): void {
  const snapshots: Snapshot[] = [];
  const seen = new Set<string>();
  const addsAny = (keys: string[]): boolean => {
    const before = seen.size;
    for (const key of keys) seen.add(key);
    return seen.size > before;
  };

  const nameless = (text: string): string =>
    [...long, ...names].reduce((rest, name) => rest.replaceAll(name, ''), text).replace(/\d+/g, '');

  function needsPointer(element: Element): boolean {
    // React keeps an element's handlers on it, under a key with a random ending.
    const props = Object.entries(element).find(([key]) => key.startsWith('__reactProps'))?.[1] ?? {};
    const handlers = Object.keys(props).filter((name) => props[name]);
    const takesPointer = handlers.some((name) =>
      /^on(Click|DoubleClick|ContextMenu|(Pointer|Mouse|Touch|Drag).+)$/.test(name),
    );
    const takesKeys = handlers.includes('onKeyDown') || element.matches('a[href], button, summary, input');
    // A chart's figures are also in its table.
    return takesPointer && !takesKeys && !element.matches('.chart-axis');
  }

  function copyOf(root: Element): string {
    const copy = root.cloneNode(true) as Element;
    for (const input of copy.querySelectorAll('input')) input.toggleAttribute('checked', input.checked);
    const options = root.querySelectorAll('option');
    for (const [at, option] of copy.querySelectorAll('option').entries()) {
      if (options[at]?.selected) option.setAttribute('selected', '');
      // Hundreds of time zones would only take time.
      else if (option.previousElementSibling?.previousElementSibling) option.remove();
    }
    for (const fold of copy.querySelectorAll('details')) fold.open = true;
    copy.removeAttribute('open');
    return copy.outerHTML;
  }

  function onPlace(place: string): void {
    const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
    const root = dialog ?? document.querySelector('#root') ?? document.body;
    const heading = dialog?.querySelector('h2')?.textContent;
    // Sheets that are headed by a name are told apart by their buttons.
    const buttons = [...(dialog?.querySelectorAll('.button, .menu-item') ?? [])].map(({ textContent }) => textContent);
    const words = heading ? [heading, ...(nameless(heading) ? [] : buttons)].map(nameless) : [place];
    const parts = [...root.querySelectorAll('[class]:not(svg, img)')];
    const withLongName = parts.filter(({ textContent }) => long.some((name) => textContent.includes(name)));
    const isNewKind = addsAny([...words, ...parts.map(({ className }) => className)]);
    if (!addsAny(withLongName.map(({ className }) => `long ${className}`)) && !isNewKind) return;
    const pointerOnly = [...root.querySelectorAll('*')]
      .filter(needsPointer)
      .map(({ outerHTML }) => outerHTML.slice(0, 60));
    const [title, language] = [document.title, document.documentElement.lang];
    snapshots.push({ place, title, language, html: copyOf(root), isSheet: !!dialog, isNewKind, pointerOnly });
  }

  Object.assign(window, { onPlace, snapshots });
}
