// The households of the month-long scenarios, each set up in the app alone and lived in for a few days.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { parse } from 'yaml';
import { toInstant } from '../../../src/engines/time/zone.ts';
import { CHORE_DEFAULTS } from '../../../src/schema/defaults.ts';
import { test } from './fixtures.ts';
import { MovedClock } from './moved-clock.ts';
import { boardOf, button, goTo, invite, join, openRow, PASSWORD, section, sees, sheet, submit } from './steps.ts';

const PATIENT = { timeout: 15_000 };
const LONG = { timeout: 180_000 };
/** A picture is suggested from the name. A list of assignees is compared by name. */
const RULES = Object.keys(CHORE_DEFAULTS).filter((key) => !['picture', 'assignees', 'cover'].includes(key));

/** Starts an empty server at the scenario's first moment, and answers the set-up screens. */
async function moveIn({ pitchin, phone }, name: string, kind: string, admin: string) {
  const scenario = parse(readFileSync(`tests/scenarios/month-${name}.yaml`, 'utf8'));
  const zone = scenario.household.time_zone;
  const clock = new MovedClock();
  onTestFinished(() => clock.remove());
  const setClock = (time: string) => clock.set(toInstant(zone, Date.parse(`${time}Z`)));
  pitchin.env = clock.env;
  setClock(scenario.start);
  await pitchin.serve();

  const page: Page = await phone(await pitchin.printed(/(http:\S+#\/link\/\S+)\s/), { timezoneId: zone });
  await page.getByLabel(kind).check();
  await button(page, 'Next').click();
  await page.getByLabel('Your name').fill(admin);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(page, 'Next').click();
  for (const other of scenario.members.filter(({ name }) => name !== admin)) {
    await page.getByLabel('Name').last().fill(other.name);
    if (other.approver && kind === 'A family') await page.getByLabel('Can approve chores').last().check();
    await button(page, 'Add someone').click();
  }
  await button(page, 'Next').click();
  await page.getByRole('checkbox').nth(4).waitFor();
  for (const starter of await page.getByRole('checkbox').all()) await starter.uncheck();
  await button(page, 'Start pitching in').click();
  await page.getByRole('heading', { name: 'Today', level: 1 }).waitFor();

  async function openAt(time: string, on = page): Promise<void> {
    setClock(time);
    await goTo(on, 'Today');
    await on.reload();
  }
  return { page, scenario, openAt };
}

async function addChore(page: Page, name: string, answer: (editor: Editor) => Promise<void>): Promise<void> {
  await page.locator('.tabs .add').click();
  await sheet(page).getByLabel('Name', { exact: true }).fill(name);
  await answer(new Editor(page));
  await submit(page);
}

class Editor {
  constructor(readonly page: Page) {}

  field(label: string) {
    return sheet(this.page).getByLabel(label, { exact: true }).filter({ visible: true });
  }

  async tap(...names: string[]): Promise<void> {
    for (const name of names) await button(sheet(this.page), name).click();
  }

  async choose(...labels: string[]): Promise<void> {
    for (const label of labels) await sheet(this.page).getByLabel(label, { exact: true }).check();
  }

  async open(...rows: string[]): Promise<void> {
    for (const row of rows) await sheet(this.page).locator('summary').getByText(row, { exact: true }).click();
  }

  async points(points: number): Promise<void> {
    await this.open('More', 'Points');
    await this.field('Points each time').fill(String(points));
  }
}

async function expectRulesOf(page: Page, scenario): Promise<void> {
  const { household, members, chores } = await boardOf(page);
  const nameOf = (id: string | null) => members.find((member) => member.id === id)?.name ?? null;
  const rulesOf = (chore) => Object.fromEntries(['name', ...RULES].map((key) => [key, chore[key]]));
  const { housekeeping: _, ...settings } = scenario.household;
  expect(household).toMatchObject({ approvals: true, points: true, ...settings });
  expect(Object.fromEntries(members.map(({ name, role, away }) => [name, [role !== 'member', away]]))).toEqual(
    Object.fromEntries(scenario.members.map(({ name, approver = false, away = null }) => [name, [approver, away]])),
  );
  expect(
    chores.map((chore) => ({
      ...rulesOf(chore),
      assignees: chore.anyone ? 'anyone' : chore.assignees.map(nameOf),
      cover: nameOf(chore.cover),
    })),
  ).toEqual(
    scenario.chores.map(({ assignees, cover = null, ...chore }) => ({
      ...rulesOf({ ...CHORE_DEFAULTS, anyone: assignees === 'anyone', ...chore }),
      assignees,
      cover,
    })),
  );
}

async function memberOf(page: Page, name: string) {
  return (await boardOf(page)).members.find((member) => member.name === name);
}

async function turnsOf(page: Page): Promise<(string | undefined)[]> {
  const { chores, members } = await boardOf(page);
  return chores.map(({ turn }) => members.find(({ id }) => id === turn)?.name);
}

test('a family with two children, one of them in two homes', LONG, async ({ pitchin, phone }) => {
  const { page: pat, scenario, openAt } = await moveIn({ pitchin, phone }, 'family', 'A family', 'Pat');
  await addChore(pat, 'Bag', async (editor) => {
    await editor.tap('Mo', 'Kit');
    await editor.choose('Certain days');
    await editor.tap('Tuesday', 'Wednesday', 'Thursday', 'Friday');
    await editor.field('By (optional)').fill('07:30');
    await editor.points(1);
    await editor.open('Needs checking');
    await editor.field('An approver checks it').uncheck();
  });
  await addChore(pat, 'Dishes', async (editor) => {
    await editor.tap('Kit', 'Sam');
    await editor.choose('Take turns', 'Every day');
    await editor.field('By (optional)').fill('19:30');
    await editor.points(2);
  });
  await addChore(pat, 'Bins', async (editor) => {
    await editor.tap('Kit');
    await editor.choose('Every so often', 'The calendar');
    await editor.field('Every').fill('2');
    await editor.field('Unit').selectOption('w');
    await editor.field('Starting').fill('2027-03-04');
    await editor.field('By (optional)').fill('07:00');
    await editor.choose('No, it’s missed');
    await editor.points(3);
    await editor.open('Earliest start');
    await editor.choose('From a time of day');
    await sees(sheet(pat), 'Not before 18:00 the day before.');
    await editor.open('Cover');
    await editor.field('Who does it while they are away?').selectOption({ label: 'Pat' });
  });
  await addChore(pat, 'Piano', async (editor) => {
    await editor.tap('Kit');
    await editor.choose('Times a week');
    await sees(sheet(pat), 'Kit does this 3 times a week.');
    await editor.points(1);
  });
  await addChore(pat, 'Wash the car', async (editor) => {
    await editor.tap('Anyone');
    await editor.points(10);
  });
  await goTo(pat, 'Household');
  await button(pat, /^Time away/).click();
  await button(section(pat, 'Kit'), /^Away regularly/).click();
  await sheet(pat).getByLabel('Leaves on').fill('2027-03-12');
  await sheet(pat).getByLabel('At (optional)').fill('16:00');
  await submit(pat);
  await expectRulesOf(pat, scenario);

  const kit = await join(await phone(await invite(pat, 'Kit')));
  for (const chore of ['Bag', 'Piano', 'Wash the car']) await button(kit, `Mark ${chore} as done`).click();
  await button(pat, 'Approve all 2').waitFor();
  // Where the notification about the piano leads.
  await pat.goto(`${pitchin.address}#/chores/${(await boardOf(pat)).chores[3]?.id}`);
  await pat.getByRole('heading', { name: 'Piano', level: 1 }).waitFor();
  await button(pat, 'Approve').click();
  await section(pat, 'Needs you').waitFor({ state: 'hidden' });
  await goTo(pat, 'Today');
  await button(section(pat, 'Needs you'), 'Approve').click();
  await expect.poll(async () => (await memberOf(pat, 'Kit'))?.points, PATIENT).toBe(12);

  // Mo has been ill for two days, and nobody did the dishes.
  await openAt('2027-03-03T06:45');
  await button(pat, /^Forgive missed chores.*Monday to yesterday/).click();
  await sees(sheet(pat), '5 misses no longer count.');
  await submit(pat, 'Forgive');
  await button(pat, /^Forgive missed chores/).waitFor({ state: 'hidden' });
  expect((await boardOf(pat)).members.map(({ missed }) => missed)).toEqual([0, 0, 0, 0]);

  await openAt('2027-03-03T18:00', kit);
  await button(section(kit, 'Mine'), 'Mark Bins as done').click();
  await goTo(kit, 'Household');
  await openRow(kit, 'Kit');
  await button(sheet(kit), 'Plan ahead…').click();
  await sheet(kit).getByLabel('First day').fill('2027-03-06');
  await sheet(kit).getByLabel('Last day').fill('2027-03-07');
  await submit(kit, 'Ask');
  await sees(section(pat, 'Needs you'), 'Saturday to Sunday');
  await button(pat, 'Agree').click();
  await sees(pat, 'Time away booked');
  expect(await memberOf(pat, 'Kit')).toMatchObject({ paused: false, bookings: [{ from: '2027-03-06' }] });
});

test('three flatmates, whose jobs stay one each through a swap and a holiday', LONG, async ({ pitchin, phone }) => {
  const { page: ana, scenario, openAt } = await moveIn({ pitchin, phone }, 'flatmates', 'Adults only', 'Ana');
  await goTo(ana, 'Rota');
  await button(ana, /^Set up a rota/).click();
  await sheet(ana).getByLabel('Jobs, one on each line').fill('Bath\nKitchen\nFloors');
  await submit(ana, 'Start the rota');
  await expectRulesOf(ana, scenario);
  await button(ana, 'The week after').click();
  await button(ana, /^Bath, .*: Ben$/).waitFor();

  await button(ana, /^Holiday for everyone/).click();
  await sheet(ana).getByLabel('First day').fill('2027-10-18');
  await sheet(ana).getByLabel('Last day').fill('2027-10-24');
  await submit(ana, 'Book it');
  await sees(ana, 'Away: Ana, Ben and Cy');
  await button(ana, 'Undo').click();
  await sees(ana, 'Undone');
  expect((await boardOf(ana)).members.flatMap(({ bookings }) => bookings)).toEqual([]);
  await button(ana, /^Holiday for everyone/).click();
  await sheet(ana).getByLabel('First day').fill('2027-10-18');
  await sheet(ana).getByLabel('Last day').fill('2027-10-24');
  await submit(ana, 'Book it');

  const ben = await join(await phone(await invite(ana, 'Ben')));
  await goTo(ana, 'Rota');
  await button(ana, /^Bath, .*: Ana$/).click();
  await button(sheet(ana), 'Swap').click();
  await submit(ana, 'Ask Ben');
  await sees(section(ben, 'Needs you'), 'Ben does Bath on Sunday, and Ana does Kitchen on Sunday.');
  await button(ben, 'Agree').click();
  await expect.poll(() => turnsOf(ana), PATIENT).toEqual(['Ben', 'Ana', 'Cy']);

  await openAt('2027-10-17T11:00', ben);
  await button(ben, 'Mark Bath as done').click();
  await expect.poll(async () => (await memberOf(ben, 'Ben'))?.completed, PATIENT).toBe(1);
  await openAt('2027-10-17T12:00');
  await button(ana, 'Mark Kitchen as done').click();
  await section(ana, 'Others').getByText('Cy', { exact: true }).click();
  await button(ana, /^Mark Floors as done/).click();
  await expect.poll(async () => (await memberOf(ana, 'Cy'))?.completed, PATIENT).toBe(1);

  await openAt('2027-10-25T08:00');
  await sees(ana, 'Next up: Kitchen on Sunday.');
  expect(await turnsOf(ana)).toEqual(['Cy', 'Ana', 'Ben']);
  expect((await boardOf(ana)).members.map(({ completed, missed }) => [completed, missed])).toEqual([
    [1, 0],
    [1, 0],
    [1, 0],
  ]);
});

// A washer that Home Assistant watches is set up and run in tests/home-assistant.
test('one person, with a washer that asks for its washing to be hung up', LONG, async ({ pitchin, phone }) => {
  const { page: jo, scenario, openAt } = await moveIn({ pitchin, phone }, 'alone', 'Adults only', 'Jo');
  await addChore(jo, 'Hang it up', (editor) => editor.choose('When needed'));
  await addChore(jo, 'Filter', async (editor) => {
    await editor.choose('Every so often', 'When last done');
    await editor.field('Every').fill('3');
    await editor.field('Unit').selectOption('mo');
    await editor.field('Starting').fill('2027-10-23');
  });
  await expectRulesOf(jo, scenario);

  await addChore(jo, 'Start a wash', async (editor) => {
    await editor.choose('Any time');
    await editor.open('More', 'Afterwards');
    await editor.field('Doing this makes another chore due').selectOption({ label: 'Hang it up' });
  });
  expect(await button(jo, 'Mark Hang it up as done').count()).toBe(0);
  await button(jo, 'Mark Start a wash as done').click();
  await button(jo, 'Mark Hang it up as done').click();
  await expect.poll(async () => (await memberOf(jo, 'Jo'))?.completed, PATIENT).toBe(2);

  await openAt('2027-10-25T09:00');
  await sees(jo, 'Was due');
  await button(jo, 'Mark Filter as done').click();
  await expect.poll(async () => (await boardOf(jo)).chores[1]?.shares[0]?.due, PATIENT).toBe('2028-01-25');
});
