import { contextOf } from '../engines/chores/draft.ts';
import { fairSplit, isEven } from '../engines/fair-shares/evenness.ts';
import { effortOwed, effortUnrecorded, loadOf, minutesOf } from '../engines/fair-shares/load.ts';
import { plannedPools, type Split, sharersOf, splitOf } from '../engines/fair-shares/plan.ts';
import { bestChange, type Suggestion } from '../engines/fair-shares/suggestion.ts';
import { daysAtHome, minutesDone, periodAt } from '../engines/fair-shares/workload.ts';
import { memberName } from '../engines/household/lookup.ts';
import type { Id } from '../schema/basics.ts';
import type { FairSharesView, MemberSplit, SuggestionView } from '../schema/fair-shares.ts';
import type { Member } from '../schema/records.ts';
import { previewChore } from './preview.ts';
import type { Reader } from './wording.ts';

function tenths(amount = 0): number {
  // In two steps, so that noise in the last digits cannot tip a half either way.
  return Math.round(Math.round(amount * 1000) / 100) / 10;
}

/** How the work is split, and the one change that would even it most, to a chore that is not in `keep`. */
export function fairSharesView(reader: Reader, keep: readonly Id[] = []): FairSharesView {
  const { household, now, language } = reader;
  const sharers = sharersOf(household);
  const pools = plannedPools(household, now);
  const planned = splitOf(sharers, pools);
  const members = memberSplits(reader, sharers, planned);

  if (sharers.length < 2 || pools.length === 0) {
    return { members, verdict: 'nothing_to_split', summary: language.t('fair_shares.nothing'), suggestion: null };
  }
  if (isEven(sharers, planned)) {
    return { members, verdict: 'even', summary: language.t('fair_shares.even'), suggestion: null };
  }
  const best = bestChange(household, now, keep);
  return {
    members,
    verdict: 'uneven',
    summary: language.t(
      best ? 'fair_shares.uneven' : keep.length > 0 ? 'fair_shares.no_other' : 'fair_shares.no_change',
    ),
    suggestion: best ? suggestionView(reader, best, planned) : null,
  };
}

function memberSplits({ household, now }: Reader, sharers: Member[], planned: Split): MemberSplit[] {
  const context = contextOf(household, now);
  const period = periodAt(context.zone, now);
  const waiting = effortUnrecorded(household.chores, context);
  const besides = [...waiting, ...effortOwed(household.chores, context)];
  const atHome = sharers.filter(({ workload }) => daysAtHome(workload, period) >= 1);
  const lately: Split = new Map(
    atHome.map(({ id, workload }) => [
      id,
      (minutesDone(workload, period) + minutesOf(waiting, id)) / daysAtHome(workload, period),
    ]),
  );
  const [fairLately, fairPlanned] = [fairSplit(atHome, lately), fairSplit(sharers, planned)];

  return sharers.map((member) => {
    const { id, capacity, workload } = member;
    return {
      member: id,
      capacity,
      load: tenths(loadOf(member, period, besides)),
      days_at_home: tenths(daysAtHome(workload, period)),
      lately: lately.has(id) ? { minutes: tenths(lately.get(id)), fair: tenths(fairLately.get(id)) } : null,
      planned: { minutes: tenths(planned.get(id)), fair: tenths(fairPlanned.get(id)) },
    };
  });
}

function suggestionView(reader: Reader, { chore, change, split }: Suggestion, before: Split): SuggestionView {
  const { t, list } = reader.language;
  const name = (member = ''): string => memberName(reader.household, member);
  const moves = [...split]
    .map(([id, minutes]) => ({ member: name(id), before: tenths(before.get(id)), after: tenths(minutes) }))
    .filter((move) => move.before !== move.after);
  const facts = { chore: chore.settings.name, from: name(change.from), to: name(change.to) };
  return {
    chore: chore.id,
    changes: change.settings,
    sentence: t(`fair_shares.change.${change.kind}`, facts),
    effect: t('fair_shares.effect', { moves: list(moves.map((move) => t('fair_shares.move', move))) }),
    today: change.kind === 'leave' ? null : previewChore(reader, change.settings, chore).effect,
    planned: Object.fromEntries([...split].map(([id, minutes]) => [id, tenths(minutes)])),
  };
}
