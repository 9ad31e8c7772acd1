import { useTranslations } from 'use-intl';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { dateOf } from '../time/calendar.ts';
import { useTimeWords } from '../time/useTimeWords.ts';

/** Undefined for a member who is at home. */
export function useAwayText({ paused, paused_until }: MemberView): string | undefined {
  const t = useTranslations('away');
  const words = useTimeWords();
  const { board } = useHousehold();
  if (!paused) return undefined;
  if (paused_until === board.today) return t('forToday');
  return paused_until ? t('until', { when: words.moment(paused_until) }) : t('away');
}

/** "Monday to 12 March", or "From Monday". */
export function useDaysText(): (from: string, until: string | null) => string {
  const t = useTranslations('timeAway');
  const words = useTimeWords();
  return (from, until) => {
    if (from === until) return words.day(from);
    return until
      ? t('days', { from: words.day(dateOf(from)), until: words.moment(until) })
      : t('from', { from: words.moment(from) });
  };
}

/** For how long a member asks to be away. Undefined if they have not asked. */
export function useRequestText({ pause_request: request }: MemberView): string | undefined {
  const t = useTranslations('away');
  const words = useTimeWords();
  const { board } = useHousehold();
  const sayDays = useDaysText();
  if (!request) return undefined;
  if (request.from) return sayDays(request.from, request.until);
  if (request.until === board.today) return t('today');
  return request.until ? t('askedUntil', { when: words.moment(request.until) }) : t('open');
}
