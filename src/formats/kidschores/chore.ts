import { fromHundredths, toHundredths } from '../../engines/points/amounts.ts';
import { LIMITS } from '../../schema/basics.ts';
import type { ChoreOpening, ShareOpening } from '../../schema/household-file.ts';
import type { NewChore, Reset } from '../../schema/settings.ts';
import { cut } from '../reading.ts';
import { type Cycle, cycleOf } from './cycle.ts';
import type { Context, Entry } from './entry.ts';
import { openShares, type Participant } from './openings.ts';
import { findPerson, type Person } from './people.ts';
import { pictureOf } from './pictures.ts';
import { readPolicies, readSharing } from './policies.ts';
import { readRounds, type SourceRound, scheduleSettings } from './rounds.ts';
import { type QueuedClaim, readWaiting, type SourceChore } from './standing.ts';

const DEFAULT_POINTS = 5;
const ASSIGNEES = ['assigned_user_ids', 'assigned_assignees', 'assigned_kids'];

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
    ...readDescription(entry, context),
    assignees: assignees.map(({ member }) => member.name),
    points: fromHundredths(toHundredths(entry.number('default_points', 0, LIMITS.points) ?? DEFAULT_POINTS)),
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

function readDescription(entry: Entry, { report }: Context): NewChore {
  const settings: NewChore = { name: entry.name };
  const description = entry.text('description')?.trim();
  if (description) settings.description = cut(description, LIMITS.note);
  if (description && description.length > LIMITS.note) report.add('description_cut', entry.name);
  const picture = pictureOf(entry.text('icon') ?? '');
  return picture ? { ...settings, picture } : settings;
}

function readAssignees(entry: Entry, people: Person[], { report }: Context): Person[] {
  const found = entry.ids(ASSIGNEES).map((id) => findPerson(people, id));
  if (found.includes(undefined)) report.add('assignee_gone', entry.name);
  const assignees = [...new Set(found)].filter((person) => person !== undefined);
  for (const { member, entries } of assignees) {
    if (entries.every((own) => own.flag('enable_chore_workflow') === false)) report.add('same_workflow', member.name);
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
