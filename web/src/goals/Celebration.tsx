import { type CSSProperties, type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { AwardView } from '../../../src/schema/goal-views.ts';
import { useHousehold } from '../api/household.ts';
import { Picture } from '../pictures/Picture.tsx';
import { Points } from '../ui/Points.tsx';
import { goalPicture } from './GoalTile.tsx';
import { useGoals } from './useGoals.ts';
import { newest, type Win, winsToCelebrate } from './wins.ts';
import './celebration.css';

/** As long as the `cheer` animation. */
const SHOWN_MS = 1900;
const CONFETTI = Array.from({ length: 18 }, (_, index) => index);

/** Notes the newest award, and returns the one noted before. Where storage is refused, that is unknown. */
function remember(key: string, award: number): number | undefined {
  try {
    const before = Number(localStorage.getItem(key)) || 0;
    localStorage.setItem(key, String(Math.max(before, award)));
    return before;
  } catch {
    return undefined;
  }
}

/** Shows each win once on a device, over whatever is on the screen and without getting in its way. */
export function Celebration(): ReactNode {
  const t = useTranslations('goals');
  const format = useFormatter();
  const { settings, board, me, isApprover, member } = useHousehold();
  const awards = useGoals().data?.awards;
  const known = useRef<{ atOpening: number; last: number }>(undefined);
  const [wins, setWins] = useState<Win[]>([]);
  const [win] = wins;

  const notice = useEffectEvent((awards: AwardView[]): void => {
    const { atOpening = newest(awards), last = atOpening } = known.current ?? {};
    known.current = { atOpening, last: Math.max(last, newest(awards)) };
    const seen = remember(`celebrated/${settings.id}/${me.id}`, newest(awards)) ?? last;
    // After a restored backup, what is remembered is ahead of the server.
    const watcher = {
      member: me.id,
      isApprover,
      today: board.today,
      atOpening,
      seen: seen > newest(awards) ? last : seen,
    };
    const fresh = winsToCelebrate(awards, watcher);
    if (fresh.length > 0) setWins((waiting) => [...waiting, ...fresh]);
  });
  useEffect(() => awards && notice(awards), [awards]);

  useEffect(() => {
    if (!win) return undefined;
    const timer = window.setTimeout(() => setWins((waiting) => waiting.slice(1)), SHOWN_MS);
    return () => window.clearTimeout(timer);
  }, [win]);

  const who = win?.members.map((id) => member(id).name) ?? [];
  const cheer = t('cheer', { names: format.list(who) });
  return (
    <>
      <p className="unseen" aria-live="polite">
        {win && t('announced', { names: format.list(who), goal: win.name })}
      </p>
      {win && (
        // A popover is drawn above an open sheet. An older browser draws it as a plain box.
        <div key={win.id} className="celebration" popover="manual" ref={(box) => box?.showPopover?.()} aria-hidden>
          {CONFETTI.map((index) => (
            <i key={index} style={{ '--turn': index / CONFETTI.length } as CSSProperties} />
          ))}
          <div className="card">
            <Picture emoji={goalPicture(win)} />
            <strong className="clamp">{win.name}</strong>
            <span className="clamp">{cheer}</span>
            {win.points > 0 && <Points balance signed amount={win.points} />}
          </div>
        </div>
      )}
    </>
  );
}
