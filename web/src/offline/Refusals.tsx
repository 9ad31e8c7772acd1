import { CircleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { IconButton } from '../ui/Button.tsx';
import { dismissTap, useQueue } from './queue.ts';
import { isStep, type Tap } from './tap.ts';
import './offline.css';

export function useTapName(): (tap: Tap) => string {
  const t = useTranslations('offline');
  return ({ deed, about, undone }) => {
    if (undone) return t('taps.undo', about);
    if (isStep(deed)) return t('taps.tick_step', about);
    return deed.op === 'approve' ? t('taps.approve', about) : about.chore;
  };
}

/** The queued taps that the server turned down. Nobody may have been looking, so each stays until it is dismissed. */
export function Refusals(): ReactNode {
  const t = useTranslations('offline');
  const nameOf = useTapName();
  const { refused } = useQueue();
  if (refused.length === 0) return null;
  function reasonOf({ problem }: Tap): string | undefined {
    if (problem?.code === 'stale_round') return t('tooLate');
    // The server can name it only by the id that it was sent.
    return problem?.code === 'unknown_chore' ? t('choreGone') : problem?.detail;
  }
  return (
    <div className="refused-taps" role="alert">
      {refused.map((tap) => (
        <div key={tap.id} className="card refused-tap">
          {tap.shot ? <img className="tap-photo" src={tap.shot} alt={t('photo')} /> : <CircleAlert />}
          <div className="grow">
            <strong>{t('refused', { tap: nameOf(tap), member: tap.about.member })}</strong>
            <p>{reasonOf(tap)}</p>
            {tap.shot && (
              <a href={tap.shot} download={`${tap.about.chore}.jpg`}>
                {t('savePhoto')}
              </a>
            )}
          </div>
          <IconButton icon={X} label={t('dismiss')} onClick={() => dismissTap(tap.id)} />
        </div>
      ))}
    </div>
  );
}
