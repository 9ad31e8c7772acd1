import type { Page } from 'playwright-core';

/** By screen, or by screen and sheet: all that could be read or heard there, folded or not. */
export type Readings = Record<string, string[]>;

interface Plan {
  paths: string[];
  depth: number;
  avoid: string[];
  close: string;
  names: string[];
}

interface Manner {
  /** Gives an English label in the language that is showing. */
  worded?(label: string): string;
  /** Of chores, members and the like. Of controls that differ only in these and in numbers, one is pressed. */
  names?: string[];
}

const WAYS_OUT = ['Close', 'Cancel', 'Back', 'Sign out'];

/**
 * Opens each path and presses every button and switch on it, and in each sheet that opens, `depth` sheets deep. Nothing that
 * would change the household is let through.
 */
export function crawl(
  page: Page,
  paths: string[],
  depth: number,
  avoid: string[] = [],
  { worded = String, names = [] }: Manner = {},
): Promise<Readings> {
  const never = [...WAYS_OUT, ...avoid].map((label) => worded(label));
  return page.evaluate(crawlInPage, { paths, depth, avoid: never, close: worded('Close'), names });
}

/** Runs in the page, where a press needs no round trip. */
async function crawlInPage({ paths, depth, avoid, close, names }: Plan): Promise<Readings> {
  // A test that gives the page this function has it called at each place.
  const { onPlace } = window as { onPlace?(place: string): void };
  const readings: Readings = {};
  const pressed = new Set<string>();
  const send = window.fetch.bind(window);
  const answers = new Map<string, Response>();
  let underWay = 0;

  // Painting would take most of the time.
  const unpainted = new CSSStyleSheet();
  unpainted.replaceSync('* { visibility: hidden !important; animation: none !important; transition: none !important }');
  document.adoptedStyleSheets = [unpainted];

  window.fetch = async (address, init) => {
    // Refused, since a tap that only fails to arrive is kept and sent later.
    if (init?.method && !/preview|invite/.test(String(address)))
      return Response.json({ status: 409, code: 'not_found', detail: '…' }, { status: 409 });
    // Since nothing changes, nothing need be asked twice.
    const question = `${address} ${init?.body}`;
    const known = answers.get(question);
    if (known) return known.clone();
    underWay += 1;
    try {
      const response = await send(address, init);
      await response.clone().arrayBuffer();
      answers.set(question, response.clone());
      return response;
    } finally {
      underWay -= 1;
    }
  };

  async function settle(): Promise<void> {
    const deadline = Date.now() + 30_000;
    for (let calm = 0; calm < 2; ) {
      if (Date.now() > deadline) throw new Error(`${location.hash} > ${title()} did not load.`);
      await new Promise((resolve) => setTimeout(resolve, 8));
      const isDrawn = document.querySelector('h1')?.checkVisibility() && !document.querySelector('.skeleton');
      // A sheet is open and empty while its code is fetched.
      const isFilled = openSheet()?.querySelector('button') !== null;
      calm = underWay === 0 && isDrawn && isFilled ? calm + 1 : 0;
    }
  }

  const openSheet = (): Element | null => document.querySelector('dialog[open]');
  const nameOf = (control: Element): string =>
    control.getAttribute('aria-label') ??
    (control.closest('label')?.querySelector('span')?.firstChild ?? control).textContent ??
    '';
  const title = (): string | undefined => openSheet()?.querySelector('h2')?.textContent;

  const nameless = (text: string): string =>
    names.reduce((rest, name) => rest.replaceAll(name, '').replace(/\d+/g, ''), text);

  // Choices among alike things, and saving, lead nowhere new.
  const alike = '.chip[aria-pressed], .editor .chip, .picture-grid *, .swatches *, .stepper *, [type="submit"]';

  /** By name, numbered where several share one. */
  function controls(): Map<string, HTMLElement> {
    const named = new Map<string, HTMLElement>();
    for (const control of (openSheet() ?? document).querySelectorAll<HTMLElement>('button, [role="switch"]')) {
      const name = nameOf(control);
      if (!control.matches(alike)) named.set(named.has(name) ? `${name} ${named.size}` : name, control);
    }
    return named;
  }

  function read(path: string): void {
    const root = openSheet() ?? document.documentElement;
    const texts = [...root.querySelectorAll(':not(script, style)')].flatMap((element) => [
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : null)),
      ...['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name)),
      element instanceof HTMLInputElement && !element.readOnly && !/checkbox|radio/.test(element.type)
        ? element.value
        : null,
      // An amount can be just a picture and a number.
      element.matches('.points') ? 'points' : null,
    ]);
    const place = [path, title()].filter(Boolean).join(' > ');
    readings[place] = [...new Set([...(readings[place] ?? []), ...texts.flatMap((text) => text || [])])];
    onPlace?.(place);
  }

  async function press(name: string): Promise<void> {
    controls().get(name)?.click();
    await settle();
  }

  async function go(path: string): Promise<void> {
    const arrived = new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
    // This also closes any sheet.
    location.hash = path;
    await arrived;
    await settle();
  }

  /** Afresh, so that nothing is left over from earlier presses. */
  async function reach(path: string, presses: string[]): Promise<void> {
    if (location.hash === `#${path}`) await (openSheet() ? press(close) : go(path === '/' ? '/chores' : '/'));
    if (location.hash !== `#${path}`) await go(path);
    for (const name of presses) await press(name);
  }

  async function explore(path: string, presses: string[]): Promise<void> {
    read(path);
    if (presses.length >= depth) return;
    const here = { hash: location.hash, title: title() };
    const isHere = (): boolean => location.hash === here.hash && title() === here.title;
    const keyOf = (name: string): string => nameless(`${here.title ?? here.hash} > ${name}`);
    const isNew = (name: string): boolean => !pressed.has(keyOf(name)) && !avoid.includes(name);
    const atFirst = [...controls().keys()];

    for (;;) {
      // What a press has revealed comes before what it has hidden.
      const name = (isHere() ? [...controls().keys()] : []).find(isNew) ?? atFirst.find(isNew);
      if (name === undefined) return;
      pressed.add(keyOf(name));
      if (!isHere() || !controls().has(name)) await reach(path, presses);
      await press(name);
      if (title() && title() !== here.title) await explore(path, [...presses, name]);
      else read(path);
    }
  }

  for (const path of paths) {
    await reach(path, []);
    await explore(path, []);
  }
  await reach('/', []);
  window.fetch = send;
  document.adoptedStyleSheets = [];
  return readings;
}
