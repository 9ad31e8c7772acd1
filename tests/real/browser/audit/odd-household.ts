// The demo's three weeks, lived by a household in which everything has an odd name.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { type Language, languageFor } from '../../../../src/locales/translate.ts';
import { issueResetLink } from '../../../../src/managers/accounts/links.ts';
import { logTo } from '../../../../src/runtime/log.ts';
import { type Running, startServer } from '../../../../src/runtime/server.ts';
import type { Command } from '../../../../src/schema/commands.ts';
import type { BoardView } from '../../../../src/schema/views.ts';
import { DEMO_HOUSEHOLD, liveDemo } from '../../../../src/simulate/demo.ts';
import { jpeg } from '../../../support/images.ts';
import { CHINESE, FORMULA, LONG, MARKUP, ODD_NAMES, UNBROKEN } from '../../../support/odd-names.ts';
import { zoneAtNoon } from '../pitchin.ts';
import { PASSWORD } from '../steps.ts';

const RENAMED = [
  ['demo.older', 'demo.younger', 'demo.admin', 'demo.approver'],
  ['starters.make_bed', 'starters.dishes', 'starters.brush_teeth', 'starters.plants', 'starters.bins'],
  ['demo.ice_cream', 'demo.swimming', 'demo.fair', 'demo.story', 'demo.games'],
  ['demo.busy_week', 'demo.silver', 'demo.all_of_us', 'demo.bronze', 'demo.shiny_teeth'],
  ['demo.kindness', 'demo.socks', 'demo.unasked'],
  ['demo.not_yet', 'demo.household'],
].flatMap((keys) => keys.map((key, index) => [key, ODD_NAMES[index]] as const));

export class OddHousehold {
  private constructor(
    readonly server: Running,
    private readonly data: string,
  ) {}

  static async start(): Promise<OddHousehold> {
    const data = mkdtempSync(join(tmpdir(), 'pitchin-audit-'));
    const language = languageFor('en');
    const names = new Map(RENAMED);
    const odd: Language = { ...language, t: (key, facts) => names.get(key) ?? language.t(key, facts) };
    const server = await startServer({
      ...{ host: '127.0.0.1', port: 0, data, built: resolve('dist'), publicUrl: undefined, language },
      // Nobody signs on, so it is never asked.
      provider: { name: MARKUP, issuer: 'http://127.0.0.1:1', clientId: 'pitchin', address: 'http://127.0.0.1:1' },
      log: logTo(console.error, language),
      prepare: (store) => liveDemo(store, odd, zoneAtNoon(), Date.now()),
    });
    const home = new OddHousehold(server, data);
    const organised = { labels: [...ODD_NAMES], checklist: [...ODD_NAMES], description: ODD_NAMES.join('\n') };
    await home.send(MARKUP, { type: 'add_member', args: { name: FORMULA } });
    for (const [chore, room] of [
      [LONG, UNBROKEN],
      [CHINESE, LONG],
      ['Tidy your room', MARKUP],
    ] as const)
      await home.send(MARKUP, { type: 'edit', args: { chore, room, photo_proof: 'optional', ...organised } });
    return home;
  }

  async stop(): Promise<void> {
    await this.server.stop();
    rmSync(this.data, { recursive: true, force: true });
  }

  async send(member: string, command: Command): Promise<void> {
    const by = { household: DEMO_HOUSEHOLD, member, scope: 'full', chore: null } as const;
    const outcome = await this.server.households.run(by, command);
    if (!outcome.ok) throw new Error(JSON.stringify([command.type, outcome]));
  }

  /** Of members, chores, rewards and goals. The longest first, in case one holds another. */
  async names(): Promise<string[]> {
    const { members, chores, shop, goals } = await this.#read();
    const named = [...members, ...[...chores, ...shop.rewards, ...goals.list].map(({ settings }) => settings)];
    return named.map(({ name }) => name).sort((a, b) => b.length - a.length);
  }

  async #read() {
    const snapshot = await this.server.households.read(DEMO_HOUSEHOLD);
    if (!snapshot) throw new Error('The demo has no household');
    return snapshot.household;
  }

  async invitation(name: string): Promise<string> {
    const member = (await this.#read()).members.find((it) => it.name === name)?.id ?? '';
    return (await issueResetLink(this.server.households, DEMO_HOUSEHOLD, member)).secret;
  }

  /** With the page's session. A path that starts with a slash is not the household's. */
  async call(page: Page, method: string, path: string, data?: object) {
    const address = `${this.server.url}/api/v1${path.startsWith('/') ? '' : `/households/${DEMO_HOUSEHOLD}/`}${path}`;
    const headers = Buffer.isBuffer(data) ? { 'Content-Type': 'image/jpeg' } : undefined;
    const response = await page.request.fetch(address, { method, data, headers });
    expect(response.status(), await response.text()).toBe(200);
    return response.json();
  }

  async signIn(page: Page, name: string): Promise<BoardView> {
    const username = `member${ODD_NAMES.indexOf(name)}`;
    await this.call(page, 'POST', '/links/join', { secret: await this.invitation(name), username, password: PASSWORD });
    await page.goto(`${this.server.url}/#/`);
    await page.getByRole('navigation').first().waitFor();
    return this.call(page, 'GET', 'board');
  }

  async claimWithPhoto(page: Page, member: string, chore: string): Promise<void> {
    const { id: photo } = await this.call(page, 'POST', 'photos', await jpeg(400, 300));
    await this.send(member, { type: 'claim', args: { chore, member, photo } });
  }
}
