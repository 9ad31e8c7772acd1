import { followsCalendar } from '../engines/chores/calendar-rota.ts';
import { claimRefusal } from '../engines/chores/claims.ts';
import { contextOf, type Situation } from '../engines/chores/draft.ts';
import { isMulti, resetOf } from '../engines/chores/schedule.ts';
import { completingClaim } from '../engines/chores/states.ts';
import {
  claimsOn,
  dueHasCome,
  endOf,
  isApproved,
  isDormant,
  isPaused,
  isWaiting,
  type Place,
  responsibleFor,
  timesDone,
  turnOf,
} from '../engines/chores/words.ts';
import { findMember, memberName } from '../engines/household/lookup.ts';
import { isCovered } from '../engines/settle/cover.ts';
import { seasonChangeAfter } from '../engines/time/season.ts';
import type { Due } from '../schema/basics.ts';
import type { Chore, Claim } from '../schema/records.ts';
import type { Refusal } from '../schema/refusals.ts';
import { type Reader, sayDue, sayInstant } from './wording.ts';

interface Question extends Situation, Place {
  reader: Reader;
  name(member: string): string;
}

type Sentences = (string | false | null | undefined)[];

/** "Why is it like this?", from the same rules that made it so. */
export function explainShare(reader: Reader, chore: Chore, place: Place): string {
  const name = (member: string): string => memberName(reader.household, member);
  const question = { chore, context: contextOf(reader.household, reader.now), ...place, reader, name };
  const hasEarlier = chore.claims.some(
    (claim) => isWaiting(claim) && claim.owner === place.share.owner && claim.place !== 'round',
  );
  const sentences = whyClaimed(question) ?? whyNotOwed(question) ?? whyOwed(question);
  const { taken, owner } = place.share;
  const key = isCovered(place.share) ? 'why.covered' : 'why.taken_over';
  const takeover = taken && reader.language.t(key, { member: name(taken.by), owner: name(owner) });
  return [takeover, ...sentences, hasEarlier && reader.language.t('why.earlier_claim')].filter(Boolean).join(' ');
}

function refusalOf(question: Question): Refusal | undefined {
  return claimRefusal(question, question, responsibleFor(question.share));
}

function whyClaimed(question: Question): Sentences | undefined {
  const { chore, context, round, share, reader, name } = question;
  const { t } = reader.language;
  const claims = claimsOn(chore, round, share);
  if (claims.length > 0 && claims.length < chore.settings.times) return undefined;
  const approved = claims.findLast(isApproved);
  if (approved && claims.filter(isApproved).length >= chore.settings.times) return whyDone(question, approved);

  const rival = completingClaim(chore, question);
  if (rival)
    return [
      t(isApproved(rival) ? 'why.done_by_other' : 'why.taken_by_other', {
        member: name(rival.member),
        owner: name(share.owner),
      }),
    ];

  const waiting = claims.find(isWaiting);
  if (!waiting) return undefined;
  const end = endOf(question, round);
  const holdsRound =
    resetOf(chore.settings) === 'upon_completion' ||
    (chore.settings.pending_claim === 'hold' && end !== undefined && end <= context.now);
  return [
    t('why.waiting', { member: name(waiting.member), at: sayDue(reader, { at: waiting.made_at, date_only: false }) }),
    holdsRound && t('why.holds_round'),
  ];
}

function whyDone(question: Question, claim: Claim): Sentences {
  const { chore, context, round, reader, name } = question;
  const { t } = reader.language;
  const done = t('why.done', { member: name(claim.member) });
  if (resetOf(chore.settings) === 'manual') return [done, t('why.stays_done')];
  const end = endOf(question, round);
  if (end === undefined || end <= context.now) return [done, t('why.waits_for_others')];
  return [
    done,
    t('why.starts_again', { end: sayInstant(reader, end) }),
    isMulti(chore.settings) && !refusalOf(question) && t('why.may_repeat'),
  ];
}

function whyNotOwed(question: Question): Sentences | undefined {
  const { chore, context, round, share, reader, name } = question;
  const { t } = reader.language;
  const member = name(responsibleFor(share));
  if (chore.settings.archived) return [t('why.put_away')];
  if (round.archived) return [t('why.archived')];
  const { season } = chore.settings;
  if (chore.off_season) {
    const from = season && seasonChangeAfter(season, context.zone, context.now);
    return [t('why.out_of_season'), from ? t('why.season_begins', { from: sayInstant(reader, from) }) : null];
  }
  if (isDormant(chore, round)) return [t('why.on_demand')];
  if (isPaused(question, share)) {
    const record = findMember(reader.household, responsibleFor(share));
    const letOff = record?.bookings.find(({ begun, chores }) => begun && chores?.includes(chore.id));
    const until = (record?.pause ?? letOff)?.until;
    if (!record?.pause)
      return [
        until ? t('why.let_off_until', { member, until: sayInstant(reader, until) }) : t('why.let_off', { member }),
      ];
    return [until ? t('why.paused_until', { member, until: sayInstant(reader, until) }) : t('why.paused', { member })];
  }
  const turn = turnOf(question);
  if (turn !== null && turn !== share.owner) return [t('why.not_their_turn', { turn: name(turn), member })];
  return share.excused ? [t('why.excused', { member })] : undefined;
}

function whyOwed(question: Question): Sentences {
  const { chore, round, share, reader, name } = question;
  const { t } = reader.language;
  const member = name(responsibleFor(share));
  const { sent_back } = share;
  const { times, anyone } = chore.settings;
  const rival = refusalOf(question);
  if (rival?.code === 'completed_by_other')
    return [t('why.taken_by_other', { member: name(rival.member), owner: member })];
  return [
    round.given === share.owner
      ? t('why.given', { member })
      : chore.mark !== null && chore.mark !== share.owner && t('why.standing_in', { member, marked: name(chore.mark) }),
    followsCalendar(chore.settings) && t('why.by_rota'),
    times > 1 && t('why.times', { done: timesDone(chore, round, share), times }),
    rival?.code === 'max_per_day' && t('why.enough_today'),
    ...(round.due ? whyDue(question, round.due) : [t(anyone ? 'why.anyone' : 'why.any_time', { member })]),
    chore.settings.criteria === 'shared_first' && round.shares.length > 1 && t('why.first_come'),
    sent_back &&
      t(sent_back.note ? 'why.sent_back_with_note' : 'why.sent_back', {
        by: name(sent_back.by),
        note: sent_back.note ?? '',
      }),
  ];
}

function whyDue(question: Question, dueTime: Due): Sentences {
  const { chore, context, round, share, reader, name } = question;
  const { t } = reader.language;
  const facts = { member: name(responsibleFor(share)), due: sayDue(reader, dueTime) };
  const refusal = refusalOf(question);
  if (refusal?.code === 'not_in_claim_window')
    return [t('why.too_early', { ...facts, opens: sayInstant(reader, refusal.at) })];
  if (refusal?.code === 'too_late') return [t('why.too_late', facts)];
  if (!dueHasCome(context, round)) return [t('why.due', facts)];

  const { overdue } = chore.settings;
  if (overdue === 'never') return [t('why.past_but_fine', facts)];
  const end = endOf(question, round);
  const isSpared = share.since_due === 'spared';
  const lapse = overdue === 'clear_and_mark_missed' && !isSpared ? 'why.will_be_missed' : 'why.lapses';
  return [
    t('why.overdue', facts),
    overdue === 'blocking'
      ? t('why.stays_until_done')
      : end !== undefined && end > context.now && t(lapse, { end: sayInstant(reader, end) }),
    isSpared && t('why.spared', facts),
  ];
}
