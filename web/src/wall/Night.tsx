import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { Picture } from '../pictures/Picture.tsx';
import { PICTURES } from '../pictures/set.ts';
import { wallClock } from '../time/calendar.ts';
import { useFocusOnOpen } from './useFocusOnOpen.ts';

/** All one button, so that the touch that wakes it ticks nothing off. */
export function Night({ clock, offline, onWake }: { clock: string; offline: boolean; onWake(): void }): ReactNode {
  const t = useTranslations('wall');
  const format = useFormatter();
  return (
    <main>
      <button ref={useFocusOnOpen()} type="button" className="wall-night" onClick={onWake}>
        <span className="unseen">{t('wake')}</span>
        <Picture emoji={PICTURES.crescent_moon} />
        {!offline && format.dateTime(wallClock(clock), { timeStyle: 'short' })}
      </button>
    </main>
  );
}
