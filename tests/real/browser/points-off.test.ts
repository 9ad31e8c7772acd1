import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { HouseholdFile } from '../../../src/schema/household-file.ts';
import { crawl, type Readings } from './crawl.ts';
import { test } from './fixtures.ts';
import { ROUTES } from './screens.ts';
import {
  boardOf,
  button,
  FAMILY,
  goTo,
  invite,
  join,
  row,
  section,
  sees,
  seesBalance,
  sheet,
  submit,
} from './steps.ts';

/** The last four are this household's own currency, reward, bonus and goal. */
const TRACE =
  /\b(points?|stars?|rewards?|goals?|ranks?|prizes?|bonus(es)?|penalt(y|ies)|streaks?|in a row|the shop|balance|earn\w*|pocket money|currency|marbles?|cinema|kindness|early bird)\b|£/i;

const SWITCH = 'Make it a game';

const HOUSEHOLD: HouseholdFile = {
  ...FAMILY,
  household: { name: 'The Parkers' },
  rewards: [{ name: 'Cinema', cost: 4 }],
  bonuses: [{ name: 'Kindness', points: 2 }],
  goals: [
    { name: 'Early bird', prize: { points: 3 } },
    { name: 'Marble master', metric: 'points', threshold: 500 },
  ],
};

function traces(readings: Readings): Readings {
  const found = Object.entries(readings).map(([place, texts]) => [place, texts.filter((text) => TRACE.test(text))]);
  return Object.fromEntries(found.filter(([, texts]) => texts?.length));
}

async function openSettings(page: Page): Promise<void> {
  await goTo(page, 'Household');
  await button(page, /^Settings/).click();
}

test('with points off, no screen or sheet has a word of them, whatever was earned before', {
  timeout: 240_000,
}, async ({ pitchin, phone }) => {
  const ana = await join(await phone(await pitchin.importAndServe(HOUSEHOLD)));
  const mia = await join(await phone(await invite(ana, 'Mia')));
  await button(mia, 'Mark Feed the cat as done').click();
  await button(row(section(ana, 'Needs you'), 'Feed the cat'), 'Approve').click();
  await seesBalance(mia, 18);
  await button(mia, 'Mark Tidy room as done').click();
  await goTo(mia, 'Rewards');
  await button(mia, 'Ask for Cinema').click();
  await sees(section(ana, 'Needs you'), 'Cinema');

  const { household, members, chores, today } = await boardOf(ana);
  const [member, chore] = [members[1]?.id, chores[0]?.id];
  const named = { currency: 'marbles', currency_singular: 'marble', show_fair_shares: true };
  const renamed = await ana.request.patch(`${pitchin.address}api/v1/households/${household.id}`, {
    data: named,
    headers: { Origin: new URL(pitchin.address).origin },
  });
  expect(renamed.status()).toBe(200);
  const paths = [
    ...ROUTES.map((path) => path.replace(':member', member ?? '')),
    `/statistics/${member}/-/all`,
    `/statistics/-/${chore}/week`,
    `/statistics/week/${today}`,
    '/history/-/-/points',
  ];

  // The same search must find them while they are on, on screens and in sheets.
  const whileOn = traces({
    ...(await crawl(ana, ['/statistics', '/goals', '/inbox'], 0)),
    ...(await crawl(ana, ['/chores'], 1)),
  });
  expect(whileOn['/statistics']).toContain('Marbles over time');
  expect(whileOn['/goals']).toContain('Early bird');
  expect(whileOn['/inbox']?.join()).toContain('Cinema');
  expect(whileOn['/chores > Feed the cat']).toContain('5 marbles');

  await openSettings(ana);
  await sheet(ana).getByRole('switch', { name: SWITCH }).uncheck();
  await submit(ana);
  for (const page of [ana, mia]) await page.getByRole('link', { name: 'Rewards' }).waitFor({ state: 'detached' });

  await mia.locator('.toast').waitFor({ state: 'detached' });

  const [asAdmin, asMember] = await Promise.all([crawl(ana, paths, 3, [SWITCH]), crawl(mia, paths, 1)]);
  expect(Object.keys(asAdmin)).toEqual(
    expect.arrayContaining([
      '/ > New chore',
      '/channels > Set up Notifications',
      '/chores > Edit chore',
      '/household > Mia',
      '/history > Which days?',
    ]),
  );
  expect(asAdmin['/statistics']).toContain('Who does how much?');
  expect(traces(asMember)).toEqual({});
  expect(traces(asAdmin)).toEqual({});
});
