import { existsSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { describe, expect } from 'vitest';
import type { HouseholdFile } from '../../../src/schema/household-file.ts';
import { test } from './fixtures.ts';
import type { Pitchin } from './pitchin.ts';
import { boardOf, button, FAMILY, invite, join, row, section, sees, seesBalance } from './steps.ts';

const SAMPLE = '../shared/samples/kidschores-schema42-backup.json';

interface Story {
  file: string | HouseholdFile;
  member: string;
  balance: number;
  /** Two of the member's chores that need checking, and what each is worth. */
  chores: [[string, number], [string, number]];
}

async function live(pitchin: Pitchin, phone: (address: string) => Promise<Page>, story: Story): Promise<void> {
  const [[first, firstPoints], [second, secondPoints]] = story.chores;
  const admin = await join(await phone(await pitchin.importAndServe(story.file)));
  const member = await join(await phone(await invite(admin, story.member)));
  let reloads = 0;
  for (const page of [admin, member]) page.on('load', () => reloads++);

  const waiting = (chore: string): ReturnType<typeof row> =>
    section(admin, 'Needs you').getByRole('listitem').filter({ hasText: chore }).filter({ hasText: story.member });
  async function bothShow(points: number): Promise<void> {
    await seesBalance(member.locator('.my-progress'), points);
    await seesBalance(row(section(admin, 'Everyone'), story.member), points);
  }

  await bothShow(story.balance);
  await button(member, `Mark ${first} as done`).click();
  await button(waiting(first), 'Approve').click();
  await bothShow(story.balance + firstPoints);

  await button(member, `Mark ${second} as done`).click();
  await waiting(second).waitFor();
  const { members, chores, claims } = await boardOf(admin);

  await pitchin.kill();
  await sees(member, 'Reconnecting');
  await pitchin.serve();
  for (const page of [admin, member]) await page.getByText('Reconnecting').waitFor({ state: 'hidden' });
  expect(await boardOf(admin)).toMatchObject({ members, chores, claims });

  await button(waiting(second), 'Approve').click();
  await bothShow(story.balance + firstPoints + secondPoints);
  expect(reloads).toBe(0);
}

describe('a claim in one window, its approval in another, and a killed server', () => {
  test('in a household imported from KidsChores', async ({ pitchin, phone, skip }) => {
    skip(!existsSync(SAMPLE), 'A real family’s backup is not part of the repository.');
    await live(pitchin, phone, {
      file: SAMPLE,
      member: 'Otis',
      balance: 100,
      // Of 20 and 5 points, at his rank's multiplier of 1.4.
      chores: [
        ['Make it Sparkle', 28],
        ['Take out Trash', 7],
      ],
    });
  });

  test('in a household from a household file', async ({ pitchin, phone }) => {
    await live(pitchin, phone, {
      file: FAMILY,
      member: 'Mia',
      balance: 10,
      chores: [
        ['Feed the cat', 5],
        ['Tidy room', 2.5],
      ],
    });
  });
});
