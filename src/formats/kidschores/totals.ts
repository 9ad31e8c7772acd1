import { addDays } from '../../engines/statistics/periods.ts';
import type { Day } from '../../schema/basics.ts';
import type { Carried, CarriedTally, PastPosting } from '../../schema/carried.ts';
import type { Totals } from '../../schema/import-signals.ts';
import type { LedgerSource } from '../../schema/ledger.ts';
import { isFields } from '../values.ts';
import { type Entry, recordsOf } from './entry.ts';
import type { Person } from './people.ts';
import { allTime, ownRecord, readCount } from './records.ts';

/** Each generation kept its own counters, and some began again from 0. So the highest is nearest the truth. */
function most(person: Person, counts: (entry: Entry) => number[]): number {
  return person.entries.reduce((sum, entry) => sum + Math.max(...counts(entry)), 0);
}

/** A ledger row counts its bonus or penalty itself, so those in `postings` are taken off. */
export function readTotals(person: Person, postings: PastPosting[]): NonNullable<Carried['totals']> {
  const total = (key: keyof Totals, older = `${key}_all_time`, oldest = ''): number =>
    most(person, (entry) => [
      readCount(allTime(entry, 'chore_periods'), key),
      readCount(entry.child('chore_stats'), older),
      readCount(entry, oldest),
    ]);
  const applied = (table: string, source: LedgerSource): number => {
    const all = most(person, (entry) => [sumOver(entry.table(table), 'applies')]);
    return Math.max(0, all - postings.filter((posting) => posting.source === source).length);
  };
  return {
    claimed: total('claimed'),
    approved: total('approved', undefined, 'completed_chores_total'),
    disapproved: total('disapproved'),
    overdue: total('overdue', 'overdue_count_all_time'),
    missed: total('missed'),
    rewards: most(person, (entry) => [
      readCount(allTime(entry, 'reward_periods'), 'approved'),
      sumOver(entry.table('reward_data'), 'approved'),
      sumOver(entry.table('reward_approvals'), 'approved'),
    ]),
    bonuses: applied('bonus_applies', 'bonus'),
    penalties: applied('penalty_applies', 'penalty'),
  };
}

/** A table's entries are bare counts in older files. */
function sumOver(table: Entry, metric: string): number {
  return Object.entries(table.fields).reduce((sum, [id, value]) => {
    if (!isFields(value)) return sum + readCount(table, id);
    const record = table.child(id);
    return sum + Math.max(readCount(allTime(record), metric), readCount(record, `total_${metric}`));
  }, 0);
}

/** `chores` are names by id. `written` is the day of the file's last activity. */
export function readTallies(person: Person, chores: Map<string, string>, written: Day): CarriedTally[] {
  const tables = ['chore_data', 'chore_streaks', 'chore_claims', 'chore_approvals'];
  const ids = person.entries.flatMap((entry) => tables.flatMap((table) => Object.keys(entry.table(table).fields)));
  return [...new Set(ids)].flatMap((id) => {
    const chore = chores.get(id);
    const counts = chore === undefined ? undefined : readTally(person, id, written);
    return chore && counts && Object.values(counts).some((count) => count > 0) ? [{ chore, ...counts }] : [];
  });
}

function readTally(person: Person, id: string, written: Day): Omit<CarriedTally, 'chore'> {
  const data = ownRecord(person, 'chore_data', id);
  const legacy = ownRecord(person, 'chore_streaks', id);
  const sums = allTime(data);
  const legacyCount = (table: string): number => most(person, (entry) => [readCount(entry.table(table), id)]);
  const streak = data.isSet('current_streak') ? readCount(data, 'current_streak') : dailyStreak(data, legacy, written);
  const missed_streak = readCount(data, 'current_missed_streak');
  return {
    claimed: Math.max(readCount(sums, 'claimed'), legacyCount('chore_claims')),
    approved: Math.max(readCount(sums, 'approved'), legacyCount('chore_approvals')),
    disapproved: readCount(sums, 'disapproved'),
    overdue: readCount(sums, 'overdue'),
    missed: readCount(sums, 'missed'),
    streak,
    longest_streak: Math.max(streak, readCount(sums, 'longest_streak'), readCount(legacy, 'max_streak')),
    missed_streak,
    missed_longest_streak: Math.max(missed_streak, readCount(sums, 'missed_longest_streak')),
  };
}

/** KidsChores counted days in a row, and noticed a break only at the next approval. */
function dailyStreak(data: Entry, legacy: Entry, written: Day): number {
  const daily = data.child('periods').table('daily');
  const runs = recordsOf(daily.fields)
    .filter(([day]) => readCount(daily.child(day), 'approved') > 0)
    .map(([day]) => ({
      day,
      length: readCount(daily.child(day), 'streak_tally') || readCount(daily.child(day), 'longest_streak'),
    }));
  const latest = [{ day: legacy.day('last_date') ?? '', length: readCount(legacy, 'current_streak') }, ...runs]
    .sort((a, b) => a.day.localeCompare(b.day))
    .at(-1);
  return latest && latest.day >= addDays(written, -1) ? latest.length : 0;
}
