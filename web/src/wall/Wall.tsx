import { CloudOff } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { withHourArticle } from '../../../src/locales/es/grammar.ts';
import type { WallMember, WallView } from '../../../src/schema/wall.ts';
import { api } from '../api/client.ts';
import { useSetback } from '../api/setback.ts';
import { Refusals } from '../offline/Refusals.tsx';
import { sendQueue } from '../offline/sender.ts';
import { dateOf, wallClock } from '../time/calendar.ts';
import { FamilyBoard } from './FamilyBoard.tsx';
import { Night } from './Night.tsx';
import { useIdle } from './useIdle.ts';
import { useScreenOn } from './useScreenOn.ts';
import { useTaps } from './useTaps.ts';
import { needsPin, Visit } from './Visit.tsx';

interface Props {
  wall: WallView;
  offline: boolean;
  onUse(inUse: boolean): void;
}

export function Wall({ wall, offline, onUse }: Props): ReactNode {
  const t = useTranslations('wall');
  const format = useFormatter();
  const taps = useTaps(wall);
  const setback = useSetback();
  const [visitor, setVisitor] = useState<string>();
  const [lastVisitor, setLastVisitor] = useState<string>();
  const [awake, setAwake] = useState(true);
  const member = wall.members.find(({ id }) => id === visitor);
  const dim = wall.night && !awake;
  const inUse = member !== undefined || taps.any;

  const isPinInUse = useRef(false);

  function enter(next: WallMember): void {
    isPinInUse.current = needsPin(next);
    setAwake(true);
    setVisitor(next.id);
  }

  /** After the visit's last taps, which still need the PIN. If this gets lost, the PIN lapses by itself. */
  async function lock(): Promise<void> {
    await sendQueue();
    if (!isPinInUse.current) await api('wall_lock', {}).catch(() => {});
  }

  function leave(): void {
    isPinInUse.current = false;
    if (member && needsPin(member)) void lock();
    setLastVisitor(visitor);
    setVisitor(undefined);
  }

  useScreenOn();
  useIdle(() => {
    leave();
    setLastVisitor(undefined);
    setAwake(false);
  });
  useEffect(() => {
    onUse(inUse);
    return () => onUse(false);
  }, [inUse, onUse]);
  useEffect(() => {
    document.title = wall.name;
  }, [wall.name]);

  if (dim) return <Night clock={wall.clock} offline={offline} onWake={() => setAwake(true)} />;
  return (
    <div className="wall">
      {member ? (
        <Visit key={dateOf(wall.clock)} wall={wall} member={member} taps={taps} offline={offline} onLeave={leave} />
      ) : (
        <FamilyBoard wall={wall} taps={taps} offline={offline} cameFrom={lastVisitor} onEnter={enter} />
      )}
      {!member && <Refusals />}
      {(offline || setback) && (
        <p className="wall-offline" role="status">
          <CloudOff />
          {setback ??
            withHourArticle(t('offline', { time: format.dateTime(wallClock(wall.clock), { timeStyle: 'short' }) }))}
        </p>
      )}
    </div>
  );
}
