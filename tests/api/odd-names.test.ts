// Odd names outside the app. tests/real/browser/accessibility.test.ts has the screens and the printed pages.
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { CHATS, chore, PHONES, wiredHome } from '../channels/home.ts';
import { readCalendar } from '../feeds/read-calendar.ts';
import { FORMULA, ODD_NAMES } from '../support/odd-names.ts';

describe.each(ODD_NAMES)('a member, a chore and a household named %s', (name) => {
  it('are as typed in messages, chat, the inbox, the calendar and the CSV file', async () => {
    const home = await wiredHome({ chores: [chore(name, 'Ana')] });
    const admin = home.admin();
    const inPath = encodeURIComponent(name);
    const timesIn = (text = '') => text.split(name).length - 1;
    await home.onWhatsApp(['Ana']);
    await home.onTelegram(['Pat']);
    for (const path of ['', 'members/Ana']) expect((await admin.send('PATCH', path, { name })).status).toBe(200);

    const { path } = (await admin.post('calendar_links', { member: null })).body;
    const calendar = readCalendar(await (await home.server().client().open('GET', `/${path}`)).text());
    expect([timesIn(calendar.name), timesIn(calendar.events[0]?.summary)]).toEqual([1, 2]);

    await home.write(PHONES.Ana, 'today');
    expect(home.twilio.taken.at(-1)?.text).toContain(name);

    await home.claim(inPath, name);
    expect(timesIn(home.telegram.chat(CHATS.Pat).at(-1)?.text)).toBe(2);
    expect(timesIn(JSON.stringify(await admin.get('members/Pat/inbox')))).toBeGreaterThanOrEqual(2);

    // The apostrophe keeps a spreadsheet from working it out.
    const cell = name === FORMULA ? `'${name}` : name;
    const file = Buffer.from(await (await admin.open('GET', 'history.csv')).arrayBuffer());
    expect(parse(file, { bom: true, columns: true })[0]).toMatchObject({ Member: cell, Chore: cell });
  });
});
