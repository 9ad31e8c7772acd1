import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { expectNothingPaidTwice, liveOn, movedIn } from './moved-in.ts';
import { refusal } from './reading.ts';
import { expectNobodyBlamedOrPaid, expectRoundTrip, importAndExport, waitingClaims } from './round-trip.ts';

// Real families' files, which are other people's work and so are not in this repository.
const FOLDER = join(import.meta.dirname, '../../../shared/samples');
const files = existsSync(FOLDER) ? readdirSync(FOLDER) : [];
const samples = files
  .filter((file) => file.endsWith('.expected.json'))
  .map((file) => file.replace('.expected.json', ''));

interface Expected {
  members: { name: string; points: number }[];
  chores: { name: string; assignees: string[]; criteria: string; points: number }[];
  counts: Record<'rewards' | 'bonuses' | 'penalties' | 'badges' | 'achievements' | 'challenges', number>;
}

function byName<Named extends { name: string }>(list: Named[]): Named[] {
  return list.toSorted((a, b) => a.name.localeCompare(b.name));
}

/** Just after the last claim, approval or lapse that the file records. */
function whenWritten(text: string): number {
  const times = [...text.matchAll(/"last_(?:claimed|approved|overdue)":\s*"([^"]+)"/g)];
  return Math.max(...times.map(([, time = '']) => Date.parse(time))) + 60_000;
}

function claimsCounted(text: string): number {
  return [...text.matchAll(/"pending_claim_count":\s*(\d+)/g)].reduce((sum, [, count]) => sum + Number(count), 0);
}

describe('sample files', () => {
  it('are refused when they are only a fragment', ({ skip }) => {
    skip(files.length === 0, 'there is no ../shared/samples folder beside the repository');
    const fragments = files.filter((file) => file.endsWith('.fragment.json'));
    expect(fragments).not.toEqual([]);
    for (const file of fragments) expect(refusal(readFileSync(join(FOLDER, file)))).toContain('no people or chores');
  });

  for (const sample of samples) {
    it.each([0, 400])(`${sample} imports whole, %i days after it was written`, async (days) => {
      const text = readFileSync(join(FOLDER, `${sample}.json`), 'utf8');
      const expected: Expected = JSON.parse(readFileSync(join(FOLDER, `${sample}.expected.json`), 'utf8'));
      const now = whenWritten(text) + days * 86_400_000;
      const exported = await importAndExport(text, now, 'America/New_York');

      expect(byName(exported.members.map(({ name, points }) => ({ name, points })))).toEqual(byName(expected.members));
      const chores = (exported.chores ?? []).map(({ name, assignees, criteria, points }) => ({
        name,
        assignees: assignees?.toSorted(),
        criteria,
        points,
      }));
      expect(byName(chores)).toEqual(byName(expected.chores));
      const { rewards, bonuses, penalties, badges, achievements, challenges } = expected.counts;
      expect(
        [exported.rewards, exported.bonuses, exported.penalties, exported.goals].map((list) => list?.length),
      ).toEqual([rewards, bonuses, penalties, badges + achievements + challenges]);
      expect(waitingClaims(exported)).toBe(claimsCounted(text));
      expectNobodyBlamedOrPaid(exported);
      await expectRoundTrip(exported, now);
    });

    it(`${sample} lives 60 days with no error and no second payment`, async () => {
      const text = readFileSync(join(FOLDER, `${sample}.json`), 'utf8');
      const moved = await movedIn(text, whenWritten(text), 'America/New_York');
      const state = await liveOn(moved, 60);
      expect(state.ledger.filter(({ source }) => source === 'chore').length).toBeGreaterThan(60);
      expectNothingPaidTwice(state);
      expect(moved.server.logged).toEqual([]);
    }, 300_000);
  }
});
