import { nameKey } from '../../schema/basics.ts';
import type { ChoreOpening, ShareOpening } from '../../schema/household-file.ts';
import type { NewChore, Reset } from '../../schema/settings.ts';
import { MOST_LABELS } from '../../schema/sizes.ts';
import { tidyName } from '../reading.ts';
import { type Cycle, cycleOf } from './cycle.ts';
import type { Context, Entry } from './entry.ts';
import { openShares, type Participant } from './openings.ts';
import { findPerson, type Person } from './people.ts';
import { readPolicies, readSharing } from './policies.ts';
import { assigneeIds, peopleNamed, readAmount, readLooks } from './records.ts';
import { readRounds, type SourceRound, scheduleSettings } from './rounds.ts';
import { type QueuedClaim, readWaiting, type SourceChore } from './standing.ts';

const DEFAULT_POINTS = 5;

export function readChore(
  { id, entry, queue }: { id: string; entry: Entry; queue: QueuedClaim[] },
  people: Person[],
  context: Context,
): { settings: NewChore; opening: ChoreOpening } {
  const sharing = readSharing(entry);
  const { criteria } = sharing;
  const assignees = readAssignees(entry, people, context);
  const chore: SourceChore = { id, entry, queue, assignees, independent: criteria === 'independent' };
  const rounds = readRounds(chore, criteria, context);
  const policies = readPolicies(
    entry,
    rounds.map(({ plan }) => plan),
    context,
  );
  const { reset } = policies;
  const settings: NewChore = {
    ...readLooks(entry, context),
    ...readLabels(entry, context),
    assignees: assignees.map(({ member }) => member.name),
    points: readAmount(entry, 'default_points') ?? DEFAULT_POINTS,
    ...sharing,
    ...scheduleSettings(rounds, context),
    ...policies,
  };

  const lapsedForOthers = reset === 'manual' && rounds.some(({ plan }) => plan.schedule.due);
  const shares = rounds.flatMap((round) => {
    const cycle = cycleOf(round.plan, reset, round.activity, context);
    reportRound(entry.name, round, cycle, context);
    const participants = round.finished && lapsedForOthers ? round.participants.map(asDone) : round.participants;
    return openShares(participants, cycle, { criteria, reset }, context);
  });
  const outsiders = people.filter((person) => !assignees.includes(person));
  const all = [...shares, ...outsiders.flatMap((person) => queuedShare(chore, person, context))];
  if (all.some(({ waiting }) => waiting)) context.report.add('claims_waiting', entry.name);
  const opening: ChoreOpening = { shares: all.filter((share) => Object.keys(share).length > 1) };
  const turn = criteria === 'rotation' ? readTurn(entry, settings, reset, shares, people) : undefined;
  return { settings, opening: turn === undefined ? opening : { turn, ...opening } };
}

/** The file has only Home Assistant's ids for them, such as `living_room`. */
function readLabels(entry: Entry, { report }: Context): Pick<NewChore, 'labels'> {
  const words = entry.ids('chore_labels').map((id) => tidyName(id.replaceAll('_', ' ')));
  const labels = [...new Map(words.filter(Boolean).map((label) => [nameKey(label), label])).values()];
  if (labels.length > MOST_LABELS) report.add('list_cut', entry.name);
  return labels.length > 0 ? { labels: labels.slice(0, MOST_LABELS) } : {};
}

function readAssignees(entry: Entry, people: Person[], context: Context): Person[] {
  const assignees = peopleNamed(assigneeIds(entry), people, entry, context);
  for (const { member, entries } of assignees) {
    if (entries.every((own) => own.flag('enable_chore_workflow') === false))
      context.report.add('same_workflow', member.name);
  }
  return assignees;
}

/** The chore now stays finished, so it must not be open again for someone who has done it. */
function asDone(participant: Participant): Participant {
  const { done, lastCompleted, lastApproved } = participant;
  if (done || lastApproved === undefined) return participant;
  return { ...participant, done: { made_at: lastCompleted ?? lastApproved, approved_at: lastApproved } };
}

/** Someone taken off a chore can still have claims waiting on it. */
function queuedShare(chore: SourceChore, person: Person, context: Context): ShareOpening[] {
  const waiting = readWaiting(chore, person, context.now).map((made_at) => ({ made_at, current: false }));
  return waiting.length > 0 ? [{ member: person.member.name, waiting }] : [];
}

function readTurn(
  entry: Entry,
  settings: NewChore,
  reset: Reset,
  shares: ShareOpening[],
  people: Person[],
): string | undefined {
  const { assignees = [], rotation_pick } = settings;
  const id = entry.text(['rotation_current_assignee_id', 'rotation_current_kid_id']);
  const holder = id === undefined ? undefined : findPerson(people, id)?.member.name;
  const place = Math.max(0, assignees.indexOf(holder ?? ''));
  // Pitchin passes the turn at the approval. A file that was to pass it at the reset would give the doer two in a row.
  const hasDone = shares.some(({ member, done_at }) => member === assignees[place] && done_at !== undefined);
  const passes = hasDone && rotation_pick !== 'first' && !reset.endsWith('_multi');
  return assignees[(place + Number(passes)) % assignees.length];
}

function reportRound(name: string, round: SourceRound, cycle: Cycle, { report, now }: Context): void {
  const { plan, participants, finished } = round;
  for (const topic of plan.topics) report.add(topic, name);
  if (finished) report.add('one_off_done', name);
  if (plan.undated || !plan.cycleDue || plan.cycleDue.at > now) return;
  if (plan.schedule.repeat) {
    if (!cycle.continues && participants.some(({ overdue }) => overdue)) report.add('overdue_cleared', name);
  } else if (round.activity === undefined) report.add('still_due', name);
}
