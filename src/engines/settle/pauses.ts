import type { Instant } from '../../schema/basics.ts';
import type { Round, Share } from '../../schema/records.ts';
import { isAvailable } from '../chores/availability.ts';
import { comesAgainSoon } from '../chores/dating.ts';
import { aboutChore, aboutShare, type Draft } from '../chores/draft.ts';
import { isUnfinished } from '../chores/times.ts';
import { dueHasCome, isOwed, isPaused, type Place, placesOf } from '../chores/words.ts';
import { handBack } from '../takeovers/shares.ts';
import { isInSeason } from '../time/season.ts';
import { arrangeCover, isCovered } from './cover.ts';
import type { Occasion } from './occasion.ts';
import { cameBackTooLate } from './returns.ts';

/** Step 1. Excusing comes before pauses end, so someone paused right up to the due time is excused. */
export function applyPauses(draft: Draft, occasion: Occasion): void {
  const { chore, context } = draft;
  const wasOff = chore.off_season;
  turnSeason(draft, occasion);
  // It shares the draft's rounds and signals.
  const beforeResuming: Draft = {
    ...draft,
    chore: { ...chore, off_season: wasOff || chore.off_season },
    context: { ...context, ...occasion.beforeResuming },
  };

  for (const place of placesOf(chore)) {
    const taker = isCovered(place.share) ? undefined : place.share.taken?.by;
    const isAway = taker !== undefined && (!isAvailable(beforeResuming, taker) || context.gone.has(taker));
    if (isAway && isUnfinished(chore, place)) handBack(draft, place);
  }
  arrangeCover(beforeResuming);
  for (const round of chore.rounds.filter((round) => dueHasCome(context, round))) {
    const away = round.shares.filter((share) => !share.excused && isPaused(beforeResuming, share));
    // The lawn does not wait all winter, however seldom it is mown.
    if (beforeResuming.chore.off_season) for (const share of away) share.excused = true;
    else if (away.length > 0 && comesAgainSoon(draft, round)) for (const share of away) excuse(draft, round, share);
    for (const share of round.shares) {
      if (share.since_due === null && cameBackTooLate(draft, { round, share }))
        excuseAfterwards(draft, { round, share });
      share.since_due ??= isOwed(beforeResuming, round, share) ? 'owed' : 'not_owed';
      if (share.since_due === 'not_owed' && isOwed(draft, round, share)) spare(draft, round, share);
    }
  }
}

function excuse(draft: Draft, round: Round, share: Share): void {
  share.excused = true;
  draft.signals.push({ type: 'share_excused', ...aboutShare(draft.chore, round, share) });
}

function spare(draft: Draft, round: Round, share: Share): void {
  share.since_due = 'spared';
  draft.signals.push({ type: 'share_spared', ...aboutShare(draft.chore, round, share) });
}

/** A season ends as a pause begins, only after time's own settling: its last day's work is still owed. */
function turnSeason({ chore, context, signals }: Draft, { by }: Occasion): void {
  const in_season = isInSeason(chore.settings.season, context.zone, context.now);
  if (in_season !== chore.off_season || (!in_season && by === 'time')) return;
  chore.off_season = !in_season;
  signals.push({ type: 'season_changed', ...aboutChore(chore), in_season });
}

export function fellDueIn({ due }: Round, from: Instant, until: Instant): boolean {
  return due !== null && from < due.at && due.at <= until;
}

/** For a share that fell due during a pause which was given only afterwards, or that a pause left too few days. */
export function excuseAfterwards(draft: Draft, { round, share }: Place): void {
  if (comesAgainSoon(draft, round)) excuse(draft, round, share);
  else spare(draft, round, share);
}
