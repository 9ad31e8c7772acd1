// Looks at copies of screens and sheets with axe, at several sizes, and by keyboard.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { LONG, MARKUP, UNBROKEN } from '../../../support/odd-names.ts';
import { watchFocus } from './keyboard.ts';
import { layoutFaults, nameFaults } from './layout.ts';
import type { Album, Snapshot } from './snapshots.ts';

/** In CSS pixels. `text` is the browser's setting for the size of text. */
type Size = { width: number; height: number; text?: number; media?: 'print' };
type Sizes = { usual: Size } & Record<string, Size>;

const ZOOMED = { width: 640, height: 400 };
export const PHONE: Sizes = {
  usual: { width: 360, height: 740 },
  narrow: { width: 320, height: 568 },
  'large text': { width: 360, height: 740, text: 32 },
  zoomed: ZOOMED,
  desktop: { width: 1280, height: 800 },
};
export const WALL: Sizes = {
  usual: { width: 1280, height: 800 },
  upright: { width: 800, height: 1280 },
  zoomed: ZOOMED,
};
/** A4, less its margins. */
export const PAPER: Size = { width: 700, height: 1020, media: 'print' };

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
/** Asked for by name, so that those which axe leaves off by default run too. */
const RULES = axe.getRules(TAGS).map(({ ruleId }) => ruleId);
/** Dark mode changes nothing but colours. */
const COLOUR_RULES = axe.getRules(['cat.color']).flatMap(({ ruleId }) => (RULES.includes(ruleId) ? ruleId : []));
/** A folder for a picture of every place at every size. */
const { AUDIT_PICTURES } = process.env;

/** By fault, the first place that has it. */
export type Faults = Record<string, string>;

/** `page` must have the server's origin and ignore its content policy. */
export async function audit(page: Page, { snapshots, styleSheets }: Album, sizes: Sizes = PHONE): Promise<Faults> {
  const faults: Faults = {};
  const note = (how: string, { place }: Snapshot, found: string[] = []): void => {
    for (const fault of found) faults[`${how}, ${fault}`] ??= place.replace(/\p{L}{30,}|(\w+ )\1{3,}/gu, '…');
  };
  page.setDefaultTimeout(0);
  const devtools = await page.context().newCDPSession(page);
  const links = styleSheets.map((href) => `<link rel="stylesheet" href="${href}">`).join('');
  await page.setContent(
    `<!doctype html><html lang="en">${links}<style>*, ::backdrop { animation: none !important }</style>`,
  );
  await page.evaluate(`${axe.source}; ${[show, axeFaults, layoutFaults, nameFaults, watchFocus].join(';')};
    Object.assign(window, { show, axeFaults, layoutFaults, nameFaults, watchFocus })`);
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
  await page.evaluate((all) => Object.assign(window, { snapshots: all }), snapshots);

  /** In one go, so that the browser draws none of them. `check` is an expression. */
  async function each(how: string, check: string, which = (_: Snapshot) => true): Promise<void> {
    const chosen = snapshots.filter(which);
    const found = await page.evaluate<string[][]>(`(async () => {
      const found = [];
      for (const at of ${JSON.stringify(chosen.map((it) => snapshots.indexOf(it)))}) {
        show(snapshots[at]);
        found.push(await ${check});
      }
      return found;
    })()`);
    for (const [at, snapshot] of chosen.entries()) note(how, snapshot, found[at]);
  }

  async function resize({ width, height, text = 16, media }: Size): Promise<void> {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ media: media ?? 'screen' });
    await devtools.send('Page.setFontSizes', { fontSizes: { standard: text } });
  }

  async function photograph(folder: string): Promise<void> {
    mkdirSync(folder, { recursive: true });
    for (const [at, { place }] of snapshots.entries()) {
      await page.evaluate(`show(snapshots[${at}])`);
      await page.screenshot({
        path: join(folder, `${place.replace(/\W+/g, '-').slice(0, 60)}${at}.jpg`),
        caret: 'initial',
      });
    }
  }

  const long = [LONG, UNBROKEN];
  for (const [name, size] of Object.entries(sizes).reverse()) {
    await resize(size);
    // A sheet is as wide on a desktop as it is when zoomed.
    await each(name, `layoutFaults(${JSON.stringify(long)})`, ({ isSheet }) => !isSheet || name !== 'desktop');
    if (AUDIT_PICTURES) await photograph(join(AUDIT_PICTURES, name));
  }
  await each('names', `nameFaults(${JSON.stringify({ markup: MARKUP, long })})`);

  await each('light', `axeFaults(${JSON.stringify(RULES)})`, ({ isNewKind }) => isNewKind);
  await page.emulateMedia({ colorScheme: 'dark' });
  await each('dark', `axeFaults(${JSON.stringify(COLOUR_RULES)})`, ({ isNewKind }) => isNewKind);

  await each('keyboard', '((walk) => (walk.skim(), walk.finish()))(watchFocus())', ({ isSheet }) => isSheet);
  const tabbed = new Set<string>();
  for (const [at, snapshot] of snapshots.entries()) {
    note('needs a pointer', snapshot, snapshot.pointerOnly);
    if (snapshot.isSheet || tabbed.has(snapshot.place)) continue;
    tabbed.add(snapshot.place);
    const presses = await page.evaluate<number>(`show(snapshots[${at}]), (window.walk = watchFocus()).presses`);
    const tab = { type: 'rawKeyDown', key: 'Tab', code: 'Tab', windowsVirtualKeyCode: 9 } as const;
    await Promise.all(Array.from({ length: presses }, () => devtools.send('Input.dispatchKeyEvent', tab)));
    note('keyboard', snapshot, await page.evaluate<string[]>('walk.finish()'));
  }
  return faults;
}

// The rest runs in the page.

function show({ title, language, html, isSheet }: Snapshot): void {
  document.title = title;
  document.documentElement.lang = language;
  document.body.innerHTML = html;
  if (isSheet) document.querySelector('dialog')?.showModal();
  scrollTo(0, 0);
}

async function axeFaults(rules: string[]): Promise<string[]> {
  const root = document.querySelector('dialog[open]') ?? document;
  const { violations } = await (window as unknown as { axe: typeof axe }).axe.run(root, {
    runOnly: { type: 'rule', values: rules },
    resultTypes: ['violations'],
    selectors: false,
    // It would fetch every style sheet again at each run.
    preload: root === document,
  });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 90)}`));
}
