// An audit of awards from claims, history and the ledger alone, which asks none of the goals' own rules.
import { expect } from 'vitest';
import { toHundredths } from '../../src/engines/points/amounts.ts';
import { writeDate } from '../../src/engines/time/local-time.ts';
import { DAY } from '../../src/engines/time/zone.ts';
import type { Archive } from '../../src/schema/household-file.ts';
import type { SignalOf } from '../../src/schema/signals.ts';

const shift = (day: string, days: number) => new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
const mondayOf = (day: string) => shift(day, -((new Date(day).getUTCDay() + 6) % 7));
const monthOf = (day: string) => `${day.slice(0, 7)}-01`;
const total = (amounts: number[]) => amounts.reduce((sum, amount) => sum + toHundredths(amount), 0);

export function standingAwards({ history }: Archive) {
  const standing = new Map<string, SignalOf<'goal_won'>>();
  const slotOf = (won: SignalOf<'goal_won'>) =>
    [won.goal, won.member, won.renewal ? won.day : [won.window.from, won.window.until]].join();
  const ever = new Set<string>();
  for (const { signal } of history) {
    if (signal.type === 'goal_taken_back') expect(standing.delete(signal.award), 'it stood').toBe(true);
    if (signal.type !== 'goal_won') continue;
    expect(ever.has(signal.award), 'an award’s number is used once').toBe(false);
    expect([...standing.values()].map(slotOf), 'a window pays once').not.toContain(slotOf(signal));
    ever.add(signal.award);
    standing.set(signal.award, signal);
  }
  return [...standing.values()];
}

/** What holds whatever an approver has done to the goals. */
export function expectSoundPrizes(archive: Archive) {
  const awards = standingAwards(archive);
  for (const { id } of archive.household.members) {
    const rows = archive.ledger.filter(({ member, source }) => member === id && source === 'prize');
    expect(total(rows.map(({ amount }) => amount)), 'prizes are what the standing awards are worth').toBe(
      total(awards.filter(({ member }) => member === id).map(({ points }) => points)),
    );
  }
  for (const award of awards) expectWorkBehind(archive, award);
}

function approvedIn({ household, past_claims }: Archive) {
  return [...household.chores.flatMap(({ claims }) => claims), ...past_claims].filter(
    ({ status }) => status === 'approved',
  );
}

/** No award for a count of chores outlives its work, even by the easiest rules that its goal ever had. */
function expectWorkBehind(archive: Archive, { goal: id, goal_name, member, window }: SignalOf<'goal_won'>) {
  const goal = archive.household.goals.list.find((other) => other.id === id);
  if (goal?.settings.metric !== 'completions' || goal.settings.together) return;
  const least = Math.min(...[goal, ...goal.former].map(({ settings }) => settings.threshold));
  const work = approvedIn(archive).filter(
    (claim) => claim.member === member && window.from <= claim.day && claim.day <= window.until,
  );
  expect(work.length, `the work behind ${goal_name} from ${window.from}`).toBeGreaterThanOrEqual(least);
}

/** The fortnights in which a member did one chore three rounds running. */
function habitsOf(archive: Archive, member: string, fortnightOf: (day: string) => string) {
  const standing = new Set(approvedIn(archive).map(({ id }) => id));
  const events = archive.history.flatMap(({ at, signal }, index): { day: string; chore: string; round?: number }[] => {
    if (signal.type === 'streak_lost' && signal.member === member) {
      const day = signal.lost_on ?? writeDate(archive.household.settings.time_zone, at);
      const undoing = { type: 'streak_restored', member, chore: signal.chore, round: signal.round, lost_on: day };
      const isUndone = archive.history
        .slice(index)
        .some((later) => Object.entries(undoing).every(([key, value]) => later.signal[key] === value));
      return isUndone ? [] : [{ day, chore: signal.chore }];
    }
    const counts = signal.type === 'claim_made' && standing.has(signal.claim);
    return counts && signal.owner === member && signal.pays === member ? [signal] : [];
  });
  const runs = new Map<string, Set<number>>();
  const reached = new Set<string>();
  // Work that was logged later counts on its own day.
  for (const { day, chore, round } of events.toSorted((a, b) => a.day.localeCompare(b.day))) {
    const key = `${fortnightOf(day)} ${chore}`;
    const run = round === undefined ? new Set<number>() : (runs.get(key) ?? new Set<number>()).add(round);
    runs.set(key, run);
    if (run.size >= 3) reached.add(fortnightOf(day));
  }
  return [...reached];
}

function pausedDays({ household, history }: Archive, member: string, today: string) {
  const days = new Set<string>();
  let since: string | undefined;
  const cover = (until: string) => {
    for (let day = since; day !== undefined && day <= until; day = shift(day, 1)) days.add(day);
    since = undefined;
  };
  for (const { at, signal } of history) {
    if (!('member' in signal) || signal.member !== member) continue;
    if (signal.type === 'member_paused') since ??= writeDate(household.settings.time_zone, at);
    if (signal.type === 'member_resumed') cover(writeDate(household.settings.time_zone, at - 1));
  }
  cover(today);
  return days;
}

/** For `GOALS` as they were founded, where "Chore 0" is Ana's and Ben's, every day, and is left as it is. */
export function expectAwardsAsEarned(archive: Archive, today: string) {
  const { household, history, ledger } = archive;
  const zone = household.settings.time_zone;
  const claims = [...household.chores.flatMap((chore) => chore.claims), ...archive.past_claims];
  const approved = approvedIn(archive);
  const awards = standingAwards(archive);
  const reversed = new Set(ledger.map(({ reverses }) => reverses));
  const team = household.members.filter(({ name }) => ['Ana', 'Ben'].includes(name)).map(({ id }) => id);
  const days: string[] = [];
  for (let day = writeDate(zone, history[0]?.at ?? 0); day <= today; day = shift(day, 1)) days.push(day);

  type Dated = { day: string; points?: number };
  const met = (facts: Dated[], startOf: (day: string) => string, threshold: number) =>
    [...new Set(facts.map(({ day }) => startOf(day)))].filter(
      (start) =>
        total(facts.filter(({ day }) => startOf(day) === start).map(({ points = 1 }) => points)) >= threshold * 100,
    );

  const secondWeeks = new Set([...new Set(days.map(mondayOf))].filter((_, index) => index % 2 === 1));
  const fortnightOf = (day: string) => shift(mondayOf(day), secondWeeks.has(mondayOf(day)) ? -7 : 0);

  for (const { id, name, multiplier } of household.members) {
    const done = (by: string[]) => approved.filter(({ member }) => by.includes(member)).map(({ day }) => ({ day }));
    const pay = approved.filter(({ pays }) => pays === id);
    const earnings = ledger.filter(
      (row) => row.member === id && row.amount > 0 && !row.reverses && !reversed.has(row.key),
    );
    const gifts = earnings
      .filter(({ source }) => source === 'manual' || source === 'bonus')
      .map(({ at, amount }) => ({ day: writeDate(zone, at), points: amount }));
    const busyDays = met(done([id]), (day) => day, 2);

    const away = pausedDays(archive, id, today);
    const verdictOn = (day: string) => {
      const own = claims.filter(
        (claim) => claim.chore === household.chores[0]?.id && claim.member === id && claim.day === day,
      );
      if (own.some(({ status }) => status === 'approved')) return 'G';
      if (own.some(({ status }) => status === 'waiting') && !away.has(day)) return 'W';
      return day === today || away.has(day) || !team.includes(id) ? '' : 'B';
    };
    const windowsWhere = (startOf: (day: string) => string, holds: (verdicts: string, start: string) => boolean) =>
      [...new Set(days.map(startOf))].filter((start) =>
        holds(
          days
            .filter((day) => startOf(day) === start)
            .map(verdictOn)
            .join(''),
          start,
        ),
      );
    const isOver = (monday: string) =>
      shift(monday, 6) < today || (shift(monday, 6) === today && verdictOn(today) === 'G');

    const own = awards.filter(({ member }) => member === id);
    const prizesOf = (...ranks: string[]) =>
      total(own.filter(({ goal_name }) => ranks.includes(goal_name)).map(({ points }) => points));
    const earned = total(earnings.map(({ amount }) => amount));
    const ifReached = (reached: boolean) => (reached ? ['1970-01-01'] : []);
    const expected = {
      Daily: busyDays,
      Weekly: met(pay, mondayOf, 40),
      Earner: met([...pay, ...gifts], mondayOf, 45),
      Team: team.includes(id) ? met(done(team), monthOf, 25) : [],
      Collector: met(
        busyDays.map((day) => ({ day })),
        mondayOf,
        3,
      ),
      Run: windowsWhere(monthOf, (verdicts) => verdicts.replaceAll('W', '').includes('GGGG')),
      Perfect: windowsWhere(mondayOf, (verdicts, monday) => /^G+$/.test(verdicts) && isOver(monday)),
      Habit: habitsOf(archive, id, fortnightOf),
      Bronze: ifReached(earned - prizesOf('Bronze', 'Silver') >= 3000),
      Silver: ifReached(earned - prizesOf('Silver') >= 7000),
    };
    for (const [goal, starts] of Object.entries(expected)) {
      const won = own.filter(({ goal_name, renewal }) => goal_name === goal && !renewal);
      expect(won.map(({ window }) => window.from).sort(), `${name}’s ${goal} on ${today}`).toEqual(starts.toSorted());
    }
    const rung =
      expected.Bronze.length + expected.Silver.length - Number(household.goals.reigns[id]?.status === 'demoted');
    expect(multiplier, `${name}’s multiplier on ${today}`).toBe([1, 1.15, 1.5][rung]);
    for (const { window, day } of own.filter(({ renewal }) => renewal)) {
      const kept = [...pay, ...gifts].filter((one) => window.from <= one.day && one.day <= day);
      expect(total(kept.map(({ points }) => points)), `${name}’s upkeep to ${day}`).toBeGreaterThanOrEqual(2500);
    }
  }
}
