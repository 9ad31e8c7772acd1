import { CloudOff, CloudUpload, Undo2 } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { useTranslations } from 'use-intl';
import type { ShareView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { isReachable, watchReachable } from '../api/reach.ts';
import { queryClient } from '../api/session.ts';
import { useSetback } from '../api/setback.ts';
import { useAction } from '../api/useAction.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { IconButton } from '../ui/Button.tsx';
import { Gone, Sheet, useSheets } from '../ui/Sheet.tsx';
import { isDurable } from './device.ts';
import { oldestShown } from './lists.ts';
import { isAbout } from './overlay.ts';
import { undoTap, useQueue } from './queue.ts';
import { useTapName } from './Refusals.tsx';
import './offline.css';

function watchLists(listener: () => void): () => void {
  // The cache also reports while a screen is being drawn, when React takes no updates.
  return queryClient.getQueryCache().subscribe(() => queueMicrotask(listener));
}

/** Says how old the lists are while the server is out of reach, and leads to the taps that wait for it. */
export function Connection({ lost, receivedAt }: { lost: boolean; receivedAt: number }): ReactNode {
  const t = useTranslations();
  const { board } = useHousehold();
  const { show } = useSheets();
  const words = useTimeWords();
  const { waiting } = useQueue();
  const setback = useSetback();
  const cutOff = !useSyncExternalStore(watchReachable, isReachable) || lost;
  const olderBy = useSyncExternalStore(watchLists, () => (cutOff ? Math.max(0, receivedAt - oldestShown()) : 0));
  if (!cutOff && waiting.length === 0) return null;
  const ago = words.ago(new Date(Date.parse(board.now) - olderBy).toISOString());
  return (
    <div className="connection-lost" role="status">
      {cutOff && (
        <p>
          <CloudOff />
          {t('trouble.connectionLost', { ago })}
        </p>
      )}
      {setback && <p>{setback}</p>}
      {/* One or the other, so that the first tap does not move the list under the finger. */}
      {waiting.length === 0 ? (
        <p>{t('offline.savedMeanwhile')}</p>
      ) : (
        <button type="button" onClick={() => show(<WaitingSheet />)}>
          {t('offline.waiting', { count: waiting.length })}
        </button>
      )}
      {waiting.length > 0 && !isDurable() && <p>{t('offline.keepOpen')}</p>}
    </div>
  );
}

function WaitingSheet(): ReactNode {
  const t = useTranslations('offline');
  const words = useTimeWords();
  const nameOf = useTapName();
  const action = useAction();
  const { waiting } = useQueue();
  if (waiting.length === 0) return <Gone />;
  return (
    <Sheet title={t('waiting', { count: waiting.length })} subtitle={t('waitingText')} error={action.error}>
      <ul className="card rows">
        {waiting.map((tap) => (
          <li key={tap.id} className="row">
            {tap.shot && <img className="tap-photo" src={tap.shot} alt={t('photo')} />}
            <span className="grow">
              <span className="row-title clamp">{nameOf(tap)}</span>
              <span className="meta">
                <span className="meta-name">{tap.about.member}</span>
                <span>{words.ago(new Date(tap.at).toISOString())}</span>
              </span>
            </span>
            {!tap.undone && (
              <IconButton
                icon={Undo2}
                label={t('undo', { tap: nameOf(tap) })}
                onClick={() => action.run(() => undoTap(tap.id))}
              />
            )}
          </li>
        ))}
      </ul>
    </Sheet>
  );
}

/** For a row's line of facts. */
export function NotSentYet({ share }: { share: ShareView }): ReactNode {
  const t = useTranslations('offline');
  if (!useQueue().waiting.some(({ deed }) => isAbout(deed, share))) return null;
  return (
    <span>
      <CloudUpload />
      {t('notSent')}
    </span>
  );
}
