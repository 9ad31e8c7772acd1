import { Moon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { InboxView } from '../../../src/schema/inbox.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { localTime, nextAt, timeOf } from '../time/calendar.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { Button } from '../ui/Button.tsx';
import { TextField } from '../ui/Field.tsx';
import { ErrorNote } from '../ui/Notices.tsx';

const HOUR_MS = 3_600_000;
const SPANS = [1, 2];
const SUGGESTED_HOURS = 3;

/** Starts and ends a focus block, and shows how much of today's budget is spent. */
export function Focus({ inbox }: { inbox: InboxView }): ReactNode {
  const t = useTranslations('inbox');
  const { api, me, now, settings } = useHousehold();
  const words = useTimeWords();
  const action = useAction();
  const [time, setTime] = useState<string>();
  const inHours = (hours: number): string => localTime(now + hours * HOUR_MS, settings.time_zone);
  const until = inbox.focus_until && Date.parse(inbox.focus_until) > now ? inbox.focus_until : undefined;
  const focus = (end: string | null): Promise<void> =>
    action.run(() => api('focus', { member: me.id, until: end }).then(() => setTime(undefined)));

  return (
    <section className="card padded stack focus" data-on={until !== undefined} aria-label={t('focus')}>
      <div>
        <h2>
          <Moon />
          {until ? t('focusing', { when: words.moment(words.local(until)) }) : t('focus')}
        </h2>
        <p className="hint">{t('focusHint')}</p>
      </div>
      {until ? (
        <Button tone="primary" aria-busy={action.busy} onClick={() => focus(null)}>
          {t('end')}
        </Button>
      ) : (
        <div className="chips">
          {SPANS.map((hours) => (
            <button key={hours} type="button" className="chip" onClick={() => focus(inHours(hours))}>
              {t('hours', { hours })}
            </button>
          ))}
          <button
            type="button"
            className="chip"
            aria-pressed={time !== undefined}
            onClick={() => setTime(time === undefined ? timeOf(inHours(SUGGESTED_HOURS)) : undefined)}
          >
            {t('until')}
          </button>
        </div>
      )}
      {!until && time !== undefined && (
        <div className="pair">
          <TextField type="time" label={t('untilTime')} value={time} onChange={setTime} />
          <Button tone="primary" disabled={!time} onClick={() => focus(nextAt(inHours(0), time))}>
            {t('start')}
          </Button>
        </div>
      )}
      <ErrorNote text={action.error} />
      <p className="hint budget">{t('used', { used: inbox.used, most: inbox.settings.interruptions_per_day })}</p>
    </section>
  );
}
