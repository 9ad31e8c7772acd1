import { readFile } from 'node:fs/promises';
import { parse } from 'csv-parse/sync';
import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { zoneAtNoon } from './pitchin.ts';
import { button, FAMILY, goTo, join, row, section, sees, sheet } from './steps.ts';

test('statistics show what was done and missed, and lead to history that can be downloaded', async ({
  pitchin,
  phone,
}) => {
  const today = new Date().toLocaleDateString('sv-SE', { timeZone: zoneAtNoon() });
  const chores = [
    { name: '=Feed the cat', assignees: ['Ana'], points: 5, effort: 70 },
    { name: 'Water the plants', assignees: ['Ana'], points: 1, effort: 5 },
    { name: 'Bins', assignees: ['Ana'], due: `${today}T08:00` },
  ];
  const ana = await join(
    await phone(
      await pitchin.importAndServe({ ...FAMILY, members: [{ name: 'Leo' }, { name: 'Ana', admin: true }], chores }),
    ),
  );
  await goTo(ana, 'History');
  await goTo(ana, 'Statistics');
  await button(ana, 'Earlier month').click();
  await sees(ana, 'Nothing in this month');

  await goTo(ana, 'Today');
  await button(ana, 'Mark =Feed the cat as done').click();
  await sees(ana, 'Done: =Feed the cat');
  await button(ana, 'Mark Water the plants as done').click();
  await sees(ana, 'Done: Water the plants');
  await button(row(ana, 'Bins'), /^Bins/).click();
  await button(sheet(ana), /^Mark as missed/).click();
  await sees(ana, 'Marked as missed: Bins');

  await goTo(ana, 'History');
  await goTo(ana, 'Statistics');
  const who = section(ana, 'Who does how much?');
  await sees(row(who, 'Ana'), '1 h 15 min');
  expect(await who.locator('.row-title').allTextContents()).toEqual(['Leo', 'Ana']);
  expect(await section(ana, 'In short').getByRole('definition').allTextContents()).toEqual(['2', '1 h 15 min', '66%']);
  expect(await section(ana, 'What is late or missed?').locator('.row-title').allTextContents()).toEqual(['Bins']);
  const points = section(ana, 'Points over time');
  await points.getByText('As a table').click();
  expect(await points.getByRole('cell').last().textContent()).toBe('6');

  await ana.getByRole('link', { name: /^Weekly report/ }).click();
  await ana.getByRole('heading', { name: 'Weekly report' }).waitFor();
  // On a Monday it opens on the week before.
  if (await button(ana, 'Later week').isEnabled()) await button(ana, 'Later week').click();
  await sees(row(ana, 'Ana'), '6 points earned');
  await button(ana, 'Earlier week').click();
  await sees(ana, 'Nothing in this week');
  await ana.getByRole('switch', { name: /^Send me the report/ }).click();
  await ana.getByRole('switch', { name: /^Send me the report/, checked: true }).waitFor();
  await button(ana, 'Back').click();

  await who.getByRole('link', { name: /^Ana/ }).click();
  await who.waitFor({ state: 'detached' });
  await ana.locator('[aria-current="date"]').click();
  await ana.getByLabel('Which kind').selectOption('Late or missed');
  await ana.reload();
  await sees(section(ana, 'Today'), 'Bins');
  expect(await section(ana, 'Today').getByRole('listitem').filter({ hasNotText: 'Bins' }).count()).toBe(0);

  await ana.getByLabel('Which kind').selectOption('Chores done');
  await ana.getByLabel('Which chore').selectOption('=Feed the cat');
  await sees(section(ana, 'Today'), '=Feed the cat');
  const shown = await section(ana, 'Today').getByRole('listitem').count();
  const [download] = await Promise.all([ana.waitForEvent('download'), ana.getByRole('link', { name: /CSV/ }).click()]);
  expect(download.suggestedFilename()).toMatch(/^pitchin-history-.*\.csv$/);
  const [, ...rows]: string[][] = parse(await readFile(await download.path()), { bom: true });
  expect(rows).toHaveLength(shown);
  for (const cells of rows) expect(cells).toContain("'=Feed the cat");

  await ana.locator('[aria-haspopup="dialog"]').click();
  await button(sheet(ana), 'Last month').click();
  await sees(ana, 'Nothing matches');
  await button(ana, 'Show everything').click();
  await sees(ana, 'Bins');
});
