// Answers that change nothing.
import type { Note } from '../../engines/chat/planning/plan.ts';
import { contextOf } from '../../engines/chores/draft.ts';
import { dueWindowStart } from '../../engines/chores/schedule.ts';
import { stateOf } from '../../engines/chores/states.ts';
import { isOpen, isWaiting, placesOf, responsibleFor } from '../../engines/chores/words.ts';
import { hasRole } from '../../engines/household/access.ts';
import { findChore, findMember, memberName } from '../../engines/household/lookup.ts';
import { takeoversLeft } from '../../engines/takeovers/allowance.ts';
import { midnightAfter } from '../../engines/time/zone.ts';
import type { Id } from '../../schema/basics.ts';
import { sayDue } from '../wording.ts';
import { choreName, type Listener, sayRefused } from './steps.ts';

const LONGEST_LIST = 12;

function listed({ language: { t } }: Listener, heading: string, lines: string[]): string {
  const more = lines.length > LONGEST_LIST ? [t('chat.more', { count: lines.length - LONGEST_LIST })] : [];
  return [heading, ...lines.slice(0, LONGEST_LIST).map((item) => t('chat.item', { item })), ...more].join('\n');
}

function about({ household, speaker }: Listener, member: Id): { whose: string; member: string } {
  return { whose: member === speaker ? 'own' : 'other', member: memberName(household, member) };
}

function isApprover({ household, speaker }: Listener): boolean {
  return hasRole(findMember(household, speaker), 'approver');
}

function sayOpen(listener: Listener, member: Id): string {
  const { household, now, language } = listener;
  const context = contextOf(household, now);
  const tonight = midnightAfter(context.zone, now);
  const open = household.chores
    .flatMap((chore) => placesOf(chore).map((place) => ({ chore, ...place })))
    .filter(({ chore, round, share }) => responsibleFor(share) === member && isOpen({ chore, context }, round, share))
    .sort((a, b) => (a.round.due?.at ?? tonight) - (b.round.due?.at ?? tonight));
  const line = ({ chore, round, share }: (typeof open)[number]): string =>
    language.t('chat.open', {
      chore: chore.settings.name,
      ...about({ ...listener, speaker: member }, share.owner),
      when: round.due ? (share.overdue ? 'overdue' : 'due') : 'any',
      due: round.due ? sayDue(listener, round.due) : '',
    });
  const today = open.filter(
    ({ chore, round: { due } }) =>
      !due || due.at <= tonight || dueWindowStart(chore.settings, context.zone, due) <= now,
  );
  const facts = about(listener, member);
  if (today.length > 0) return listed(listener, language.t('chat.left', facts), today.map(line));
  const next = open.slice(0, 1).map((place) => language.t('chat.next', { item: line(place) }));
  return [language.t('chat.nothing_left', facts), ...next].join(' ');
}

function waitingLines(listener: Listener): string[] {
  const { household, language, speaker } = listener;
  return household.chores
    .flatMap(({ claims }) =>
      claims.filter((claim) => isWaiting(claim) && (claim.member === speaker || isApprover(listener))),
    )
    .sort((a, b) => a.made_at - b.made_at)
    .map(({ chore, member }) =>
      language.t('chat.claim', { chore: choreName(listener, chore), ...about(listener, member) }),
    );
}

/** How a chore stands: the speaker's own share, or else everyone's that is not just waiting its turn. */
function sayStanding(listener: Listener, id: Id): string {
  const { household, now, language, speaker } = listener;
  const chore = findChore(household, id);
  if (!chore) return '';
  const situation = { chore, context: contextOf(household, now) };
  const places = placesOf(chore)
    .map((place) => ({ ...place, state: stateOf(situation, place), open: isOpen(situation, place.round, place.share) }))
    .filter(({ state, open }) => open || ['claimed', 'approved', 'paused'].includes(state));
  const own = places.filter(({ share }) => responsibleFor(share) === speaker);
  const lines = (own.length > 0 ? own : places.slice(0, 3)).map(({ round, share, state }) =>
    language.t('chat.standing', {
      chore: chore.settings.name,
      ...about(listener, responsibleFor(share)),
      state: state === 'pending' || state === 'due' ? (round.due ? 'due' : 'open') : state,
      due: round.due ? sayDue(listener, round.due) : '',
    }),
  );
  const hint = own.some(({ open }) => open) ? [language.t('chat.how_to_claim', { chore: chore.settings.name })] : [];
  return [...lines, ...hint].join(' ');
}

function sayHelp(listener: Listener): string {
  const { household, language, speaker } = listener;
  const { t } = language;
  const own = household.chores.find(({ settings }) => settings.assignees.includes(speaker)) ?? household.chores[0];
  const others = household.chores.find(({ settings }) => settings.assignees.some((member) => member !== speaker));
  const helped = others?.settings.assignees.find((member) => member !== speaker);
  const theirs = others && helped ? { chore: others.settings.name, member: memberName(household, helped) } : undefined;
  const examples = [
    own && t('chat.help.claim', { chore: own.settings.name }),
    t('chat.help.due'),
    theirs && t('chat.help.takeover', theirs),
    theirs && isApprover(listener) && t('chat.help.review', theirs),
    theirs && isApprover(listener) && t('chat.help.skip', theirs),
    t('chat.help.pause'),
    t('chat.help.focus'),
    household.settings.points && t('chat.help.points'),
    t('chat.help.undo'),
  ];
  return listed(
    listener,
    t('chat.help.heading'),
    examples.filter((example) => typeof example === 'string'),
  );
}

export function sayNote(listener: Listener, note: Note): string {
  const { household, now, language, speaker } = listener;
  const { t } = language;
  const sayWaiting = (lines: string[]): string => listed(listener, t('chat.waiting'), lines);
  switch (note.note) {
    case 'refused':
      return sayRefused(listener, note.refusal, note.chore);
    case 'due': {
      const lines = note.member ? [] : waitingLines(listener);
      return [sayOpen(listener, note.member ?? speaker), ...(lines.length > 0 ? [sayWaiting(lines)] : [])].join('\n');
    }
    case 'waiting': {
      const lines = waitingLines(listener);
      return lines.length > 0 ? sayWaiting(lines) : t('chat.notes.none_waiting');
    }
    case 'points': {
      const member = note.member ?? speaker;
      const points = findMember(household, member)?.points ?? 0;
      return household.settings.points ? t('chat.points', { ...about(listener, member), points }) : t('chat.no_points');
    }
    case 'allowance':
      return t('chat.allowance', { count: takeoversLeft(household, speaker, now) });
    case 'help':
      return sayHelp(listener);
    case 'not_away':
      return t('chat.notes.not_away', about(listener, note.member));
    case 'untouched':
    case 'not_yours':
      return `${t(`chat.notes.${note.note}`, { chore: choreName(listener, note.chore) })} ${sayStanding(listener, note.chore)}`.trim();
    default:
      return t(`chat.notes.${note.note}`, { chore: 'chore' in note ? choreName(listener, note.chore) : '' });
  }
}
