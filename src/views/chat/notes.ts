// Answers that change nothing.
import type { Note } from '../../engines/chat/planning/plan.ts';
import { isAtHand } from '../../engines/chores/claims.ts';
import { contextOf } from '../../engines/chores/draft.ts';
import { stateOf } from '../../engines/chores/states.ts';
import { isOpen, isWaiting, placesOf, responsibleFor } from '../../engines/chores/words.ts';
import { findChore, memberName } from '../../engines/household/lookup.ts';
import { takeoversLeft } from '../../engines/takeovers/allowance.ts';
import { midnightAfter } from '../../engines/time/zone.ts';
import type { Id } from '../../schema/basics.ts';
import { sayWeek } from '../statistics/week-words.ts';
import { sayDue } from '../wording.ts';
import { sayGoals } from './goals.ts';
import { heldLines } from './home-steps.ts';
import { about, hearsOfPoints, isApprover, type Listener, listed } from './listener.ts';
import { pointExamples, requestLines, sayBalances, sayPurse, sayShop } from './shop.ts';
import { saySplit } from './split.ts';
import { choreName, sayRefused } from './steps.ts';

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
  const today = open.filter(({ chore, round }) => isAtHand({ chore, context }, round));
  const facts = about(listener, member);
  if (today.length > 0) return listed(listener, language.t('chat.left', facts), today.map(line));
  const next = open.slice(0, 1).map((place) => language.t('chat.next', { item: line(place) }));
  return [language.t('chat.nothing_left', facts), ...next].join(' ');
}

function waitingLines(listener: Listener): string[] {
  const { household, language, speaker } = listener;
  const claimed = household.chores
    .flatMap(({ claims }) =>
      claims.filter((claim) => isWaiting(claim) && (claim.member === speaker || isApprover(listener))),
    )
    .sort((a, b) => a.made_at - b.made_at)
    .map(({ chore, member }) =>
      language.t('chat.claim', { chore: choreName(listener, chore), ...about(listener, member) }),
    );
  return [...claimed, ...requestLines(listener), ...heldLines(listener)];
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
    household.settings.housekeeping.enabled && t('chat.help.home'),
    ...pointExamples(listener, helped),
    t(household.settings.show_fair_shares ? 'chat.help.split' : 'chat.help.week'),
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
    case 'turn':
      // As to somebody who has no share, so that the speaker's own is named too.
      return (note.chores ?? [])
        .map(
          (chore) =>
            sayStanding({ ...listener, speaker: '' }, chore) ||
            t('chat.nobodys_turn', { chore: choreName(listener, chore) }),
        )
        .join('\n');
    case 'waiting': {
      const lines = waitingLines(listener);
      return lines.length > 0 ? sayWaiting(lines) : t('chat.notes.none_waiting');
    }
    case 'points':
    case 'shop':
    case 'goals': {
      if (note.note === 'points' && note.everyone) return sayBalances(listener);
      const member = note.member ?? speaker;
      if (!hearsOfPoints(listener, member)) return t('chat.notes.not_in_use');
      if (note.note === 'goals') return sayGoals(listener, note);
      return { points: sayPurse, shop: sayShop }[note.note](listener, member, note.rewards);
    }
    case 'week': {
      const summary = listener.weeks?.get(note);
      return summary ? sayWeek(listener, speaker, summary) : '';
    }
    case 'split':
      return saySplit(listener);
    case 'allowance':
      return t('chat.allowance', { count: takeoversLeft(household, speaker, now) });
    case 'help':
      return sayHelp(listener);
    case 'not_away':
    case 'not_expected':
    case 'not_saving':
    case 'nothing_to_pay':
      return t(`chat.notes.${note.note}`, about(listener, note.member));
    case 'untouched':
    case 'not_yours':
      return `${t(`chat.notes.${note.note}`, { chore: choreName(listener, note.chore) })} ${sayStanding(listener, note.chore)}`.trim();
    default:
      return t(`chat.notes.${note.note}`, { chore: 'chore' in note ? choreName(listener, note.chore) : '' });
  }
}
