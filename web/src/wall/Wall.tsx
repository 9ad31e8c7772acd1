import { CloudOff } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { WallMember, WallView } from '../../../src/schema/wall.ts';
import { api } from '../api/client.ts';
import { Refusals } from '../offline/Refusals.tsx';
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
  const [visitor, setVisitor] = useState<string>();
  const [lastVisitor, setLastVisitor] = useState<string>();
  const [awake, setAwake] = useState(true);
  const member = wall.members.find(({ id }) => id === visitor);
  const dim = wall.night && !awake;
  const inUse = member !== undefined || taps.any;

  function enter({ id }: WallMember): void {
    setAwake(true);
    setVisitor(id);
  }

  function leave(): void {
    // If this gets lost, the PIN still lapses by itself.
    if (member && needsPin(member)) api('wall_lock', {}).catch(() => {});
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
        <FamilyBoard wall={wall} taps={taps} cameFrom={lastVisitor} onEnter={enter} />
      )}
      {!member && <Refusals />}
      {offline && (
        <p className="wall-offline" role="status">
          <CloudOff />
          {t('offline', { time: format.dateTime(wallClock(wall.clock), { timeStyle: 'short' }) })}
        </p>
      )}
    </div>
  );
}
