// The day book is history, sorted by the day that each fact belongs to. The same function keeps it and rebuilds it.
import { dequal } from 'dequal/lite';
import type { TimeZone } from '../../schema/basics.ts';
import type { Award, Duty, Goals, Page, Work } from '../../schema/goal-records.ts';
import type { LedgerEntry } from '../../schema/ledger.ts';
import type { HistoryEntry, SignalOf, SignalType } from '../../schema/signals.ts';
import { earnedBy, isImported } from '../points/ledger.ts';
import { addDays } from '../statistics/periods.ts';
import { writeDate } from '../time/local-time.ts';
import { changePage, pageOn, sameShare, takeFromPage } from './pages.ts';

/** All that a rebuild needs to read of history. */
export const NOTED_SIGNALS: SignalType[] = [
  'claim_made',
  'claim_approved',
  'claim_cleared',
  'claim_disapproved',
  'claim_withdrawn',
  'claim_revoked',
  'claim_restored',
  'streak_restored',
  'days_forgiven',
  'streak_lost',
  'time_zone_changed',
  'goal_won',
  'goal_taken_back',
  'goal_allowed',
  'goal_day_ended',
  'goal_progress_imported',
];

export function noteEntry(goals: Goals, zone: TimeZone, { sequence, at, signal }: HistoryEntry): Goals {
  switch (signal.type) {
    case 'claim_made':
      return noteWork(asIfLoggedThen(goals, signal), signal, sequence, 'waiting', 0);
    case 'claim_restored':
      return noteWork(goals, signal, sequence, 'waiting', 0);
    case 'claim_approved':
      return noteWork(goals, signal, sequence, 'approved', signal.points);
    case 'claim_cleared':
      return noteWork(goals, signal, sequence, 'cleared', 0);
    case 'claim_disapproved':
    case 'claim_withdrawn':
    case 'claim_revoked':
      return takeFromPage(goals, signal.day, ({ work }) => ({
        work: work.filter(({ claim }) => claim !== signal.claim),
      }));
    case 'streak_lost':
      return changePage(goals, signal.lost_on ?? writeDate(zone, at), ({ lost_streaks }) => ({
        lost_streaks: [...lost_streaks, { member: signal.member, chore: signal.chore, round: signal.round, sequence }],
      }));
    case 'streak_restored':
      return changePage(goals, signal.lost_on, ({ lost_streaks }) => ({
        lost_streaks: lost_streaks.filter(
          ({ member, chore, round }) => member !== signal.member || chore !== signal.chore || round !== signal.round,
        ),
      }));
    case 'days_forgiven':
      return noteForgiveness(goals, signal);
    case 'goal_day_ended':
      return changePage(goals, signal.day, () => ({ duties: signal.duties, away: signal.away }));
    case 'goal_progress_imported': {
      const { goal, member, metric, count, on_chore } = signal;
      return changePage(goals, signal.day, ({ head_starts = [] }) => ({
        head_starts: [...head_starts, { goal, member, metric, count, on_chore }],
      }));
    }
    case 'goal_won':
    case 'goal_taken_back':
      return noteAward(goals, signal);
    case 'goal_allowed':
      return { ...goals, awards: goals.awards.filter(({ id }) => id !== signal.award) };
    default:
      return goals;
  }
}

/** Gives the days since work was done the duties that they would have had, had it been logged at once. */
function asIfLoggedThen(goals: Goals, claim: SignalOf<'claim_made'>): Goals {
  const { settles } = claim;
  if (!settles) return goals;
  const corrected = ({ day, work }: Page, duty: Duty): Duty[] => {
    const isSettled = duty.chore === claim.chore && duty.round === claim.round && settles.includes(duty.owner);
    if (!isSettled || work.some((item) => sameShare(item, duty))) return [duty];
    if (day > claim.day) return [];
    if (sameShare(duty, claim)) return [{ ...duty, late: !claim.on_time }];
    // Help that came too late leaves the day its owner's to answer for.
    return duty.owner === claim.owner && !claim.on_time ? [duty] : [];
  };
  return goals.pages
    .filter(({ day }) => day >= claim.day)
    .reduce((noted, page) => {
      const duties = page.duties.flatMap((duty) => corrected(page, duty));
      return dequal(duties, page.duties) ? noted : changePage(noted, page.day, () => ({ duties }));
    }, goals);
}

function noteWork(
  goals: Goals,
  {
    day,
    claim,
    chore,
    round,
    member,
    owner,
    pays,
  }: Pick<SignalOf<'claim_made'>, 'day' | (keyof Work & keyof SignalOf<'claim_made'>)>,
  sequence: number,
  status: Work['status'],
  points: number,
): Goals {
  return changePage(goals, day, ({ work }) => ({
    work: work.some((item) => item.claim === claim)
      ? work.map((item) => (item.claim === claim ? { ...item, status, points } : item))
      : [...work, { claim, chore, round, member, owner, pays, status, points, sequence }],
  }));
}

/** A forgiven day is as one spent away: it can still be good, and is never bad. Forgiven chores were not owed. */
function noteForgiveness(goals: Goals, { members, first_day, last_day, chores }: SignalOf<'days_forgiven'>): Goals {
  const isLetOff = (duty: Duty, work: Work[]): boolean =>
    members.includes(duty.member) &&
    !work.some(({ chore, round, owner }) => chore === duty.chore && round === duty.round && owner === duty.owner);
  let noted = goals;
  for (let day = first_day; day <= last_day; day = addDays(day, 1)) {
    noted = changePage(noted, day, ({ away, duties, work }) =>
      chores === null
        ? { away: [...new Set([...away, ...members])] }
        : { duties: duties.filter((duty) => !chores.includes(duty.chore) || !isLetOff(duty, work)) },
    );
  }
  return noted;
}

function noteAward(goals: Goals, signal: SignalOf<'goal_won' | 'goal_taken_back'>): Goals {
  const { award: id, goal, member, day, window, renewal, points, rewards, imported } = signal;
  if (!goals.list.some((other) => other.id === goal)) return goals;
  const isWon = signal.type === 'goal_won';
  const award: Award = { id, goal, member, day, window, renewal, points, rewards, taken_away: !isWon };
  if (imported) award.imported = imported;
  const awards = isWon
    ? [...goals.awards, award]
    : goals.awards.flatMap((other) => (other.id !== id ? [other] : signal.by_hand ? [award] : []));
  const isCounted = !imported && goals.list.some(({ settings }) => settings.of_goal === goal);
  // A goal that counts awards finds them by their day's page.
  return isCounted ? (isWon ? changePage : takeFromPage)({ ...goals, awards }, day, () => ({})) : { ...goals, awards };
}

/** Chore pay is noted with its claim. Prizes, an opening balance and imported rows count toward ranks alone. */
export function noteRow(goals: Goals, zone: TimeZone, row: LedgerEntry): Goals {
  const { key, member, sequence, source, reverses } = row;
  const points = earnedBy(row);
  if (points === 0 || source === 'chore' || source === 'prize' || source === 'opening' || isImported(row)) return goals;
  if (points > 0) {
    return changePage(goals, writeDate(zone, row.at), ({ gifts }) => ({
      gifts: [...gifts, { key, member, points, sequence }],
    }));
  }
  const page = goals.pages.findLast(({ gifts }) => gifts.some((gift) => gift.key === reverses));
  if (!page) return goals.open_from === null ? goals : { ...goals, stale: true };
  return takeFromPage(goals, page.day, ({ gifts }) => ({ gifts: gifts.filter((gift) => gift.key !== reverses) }));
}

/** The whole book from the first day, with nothing folded. `zone` is the household's now. */
export function rebuildBook(kept: Goals, zone: TimeZone, history: HistoryEntry[], ledger: LedgerEntry[]): Goals {
  const reigns = Object.entries(kept.reigns).map(([member, reign]) => [member, { ...reign, cycle: null }] as const);
  const blank = { pages: [], open_from: null, stale: false, standings: [], awards: [], earlier: [] };
  let goals: Goals = { ...kept, ...blank, reigns: Object.fromEntries(reigns) };
  let zoneThen = history.flatMap(({ signal }) => (signal.type === 'time_zone_changed' ? [signal.from] : []))[0] ?? zone;

  for (const fact of [...history, ...ledger].sort((a, b) => a.sequence - b.sequence)) {
    if (!('signal' in fact)) goals = noteRow(goals, zoneThen, fact);
    else if (fact.signal.type === 'time_zone_changed') zoneThen = fact.signal.to;
    else goals = noteEntry(goals, zoneThen, fact);
  }
  if (kept.noting === null) return goals;
  // Today's duties reach history only at midnight.
  const { duties, away } = pageOn(kept, kept.noting);
  return changePage(goals, kept.noting, () => ({ duties, away }));
}
