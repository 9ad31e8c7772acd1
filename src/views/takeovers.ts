import { isWaiting, placesOf } from '../engines/chores/words.ts';
import { currentMembers } from '../engines/household/lookup.ts';
import { favourOwed, isCounted } from '../engines/takeovers/allowance.ts';
import { termsOf } from '../engines/takeovers/offer.ts';
import { startOfWeek } from '../engines/time/zone.ts';
import type { Id } from '../schema/basics.ts';
import type { Chore, Household, Takeover } from '../schema/records.ts';
import type { HistoryEntry, SignalOf, Terms } from '../schema/signals.ts';
import type { OfferView, TakeoverOutcome, TakeoverReport } from '../schema/takeovers.ts';
import { sayAmount } from './amounts.ts';
import { type Reader, sayDue, sayMember, sayRefusal, showsPoints, type Tense, timestamp } from './wording.ts';

/** Who gets the points, until when, and how many takeovers each has left. */
export function sayTerms(reader: Reader, terms: Terms, tense: Tense = 'relative'): string {
  const { household, language } = reader;
  const { t } = language;
  const { deadline, late, exchange, points, taker_left, owner_left } = terms;
  const names = {
    member: sayMember({ household, language }, terms.member),
    owner: sayMember({ household, language }, terms.owner),
  };
  const facts = {
    ...names,
    points,
    amount: sayAmount(reader, points),
    taker_left,
    owner_left,
    until: deadline ? sayDue(reader, deadline, tense) : '',
  };

  const pay = late ? 'late' : deadline ? 'deadline' : 'undated';
  const time = deadline && !late ? 'due' : undefined;
  const keys = [
    showsPoints(reader, terms.member, terms.owner) && points > 0 ? pay : time,
    exchange ? 'uncounted' : undefined,
    'left',
  ] as const;
  return keys.flatMap((key) => (key ? t(`messages.terms.${key}`, facts) : [])).join(' ');
}

export function offerView(reader: Reader, chore: Chore, member: Id, owner: Id): OfferView {
  const { household, now, language } = reader;
  const option = (exchange: boolean): OfferView['takeover'] => {
    const terms = termsOf(household, chore, now, { member, owner, exchange });
    if (terms.ok) return { refusal: null, terms: sayTerms(reader, terms.result) };
    return { refusal: { code: terms.refusal.code, detail: sayRefusal(language, terms.refusal, reader) }, terms: null };
  };
  return { takeover: option(false), exchange: favourOwed(household, member, owner, now) ? option(true) : null };
}

interface Story extends Takeover {
  signal: SignalOf<'share_taken_over'>;
  /** The taker's claims that stand, by id. */
  claims: Map<Id, { approved: boolean; late: boolean }>;
}

/** Replays the history rows that concern takeovers, so that the report reaches further back than the live state. */
function storiesIn(household: Household, history: HistoryEntry[]): Story[] {
  const stories: Story[] = [];
  const latest = new Map<string, Story>();
  for (const { at, signal } of history) {
    if (!('owner' in signal) || !('round' in signal)) continue;
    const key = `${signal.chore} ${signal.round} ${signal.owner}`;
    const story = latest.get(key);
    if (signal.type === 'share_taken_over') {
      const { takeover: id, member: taker, owner, exchange, stand_in } = signal;
      const favour = exchange && favourOwed({ ...household, takeovers: stories }, taker, owner, at);
      if (favour) favour.answered = true;
      const next = {
        id,
        at,
        taker,
        owner,
        exchange,
        stand_in,
        answered: false,
        handed_back: false,
        signal,
        claims: new Map(),
      };
      stories.push(next);
      latest.set(key, next);
    } else if (story && (signal.type === 'share_handed_back' || signal.type === 'hand_back_undone')) {
      story.handed_back = signal.type === 'share_handed_back';
    } else if (signal.type === 'claim_made' || signal.type === 'claim_restored' || signal.type === 'claim_approved') {
      story?.claims.set(signal.claim, {
        approved: signal.type === 'claim_approved',
        late: signal.pays !== signal.owner,
      });
    } else if ('claim' in signal && signal.type !== 'claim_carried') {
      story?.claims.delete(signal.claim);
    }
  }
  return stories;
}

function outcomeOf({ chores }: Household, { id, signal, claims, handed_back }: Story): TakeoverOutcome {
  if (handed_back) return 'handed_back';
  const approved = [...claims.values()].find((claim) => claim.approved);
  if (approved) return approved.late ? 'late' : 'on_time';
  const chore = chores.find((other) => other.id === signal.chore);
  if (chore?.claims.some((claim) => isWaiting(claim) && claims.has(claim.id))) return 'waiting';
  return chore && placesOf(chore).some(({ share }) => share.taken?.takeover === id) ? 'open' : 'not_done';
}

export function takeoverReport(
  { household }: Reader,
  history: HistoryEntry[],
  weeks: number,
  only?: Id,
): TakeoverReport {
  const { time_zone, takeovers_per_week: limit } = household.settings;
  const stories = storiesIn(household, history).map((story) => ({ ...story, outcome: outcomeOf(household, story) }));
  const involving = (member: Id): typeof stories =>
    stories.filter(({ taker, owner }) => taker === member || owner === member);

  const members = currentMembers(household).map(({ id: member }) => {
    const help = involving(member).filter(({ handed_back }) => !handed_back);
    const given = help.filter(({ taker }) => taker === member);
    const byWeek = new Map<number, number>();
    for (const monday of involving(member)
      .filter(isCounted)
      .map(({ at }) => startOfWeek(time_zone, at))) {
      byWeek.set(monday, (byWeek.get(monday) ?? 0) + 1);
    }
    return {
      member,
      helped: given.length,
      was_helped: help.length - given.length,
      finished_late: given.filter(({ outcome }) => outcome === 'late').length,
      weeks_at_limit: [...byWeek.values()].filter((count) => count >= limit).length,
    };
  });
  const entries = (only ? involving(only) : stories)
    .toReversed()
    .map(({ id, at, signal, taker, owner, exchange, outcome }) => ({
      id,
      at: timestamp(at),
      chore: signal.chore,
      chore_name: signal.chore_name,
      taker,
      owner,
      exchange,
      outcome,
    }));
  const refused_at_limit = history.filter(({ signal }) => signal.type === 'takeover_limit_hit').length;
  return { weeks, limit, members, refused_at_limit, entries };
}
