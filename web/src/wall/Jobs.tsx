import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { WallMember, WallView } from '../../../src/schema/wall.ts';
import { Picture } from '../pictures/Picture.tsx';
import { Frame } from './Frame.tsx';
import { MyJar } from './MyJar.tsx';
import { belongsTo, isOpen, PART_PICTURES, PLACES, type Place } from './routine.ts';
import { Tiles } from './Tiles.tsx';
import type { Taps } from './useTaps.ts';
import './jobs.css';

interface Props {
  wall: WallView;
  member: WallMember;
  taps: Taps;
  offline: boolean;
  tools?: ReactNode;
  onLeave(): void;
}

export function Jobs({ wall, member, taps, offline, tools, onLeave }: Props): ReactNode {
  const t = useTranslations('wall');
  // A changeover must not move the tiles under a finger.
  const [present] = useState(wall.part);
  const hasOnlyExtras = member.jobs.length > 0 && member.jobs.every(({ extra }) => extra);
  const [part, setPart] = useState<Place>(hasOnlyExtras ? 'extra' : present);
  const offered = PLACES.filter(
    (other) =>
      other === present || other === part || member.jobs.some((job) => (job.extra ? 'extra' : job.part) === other),
  );
  const parts = (
    <>
      {tools}
      <div className="wall-parts">
        {offered.map((other) => (
          <button
            key={other}
            type="button"
            aria-label={t(`parts.${other}`)}
            aria-pressed={other === part}
            data-open={member.jobs.some((job) => isOpen(job) && belongsTo(job, other, present))}
            onClick={() => setPart(other)}
          >
            <Picture emoji={PART_PICTURES[other]} />
          </button>
        ))}
      </div>
    </>
  );
  return (
    <Frame member={member} tools={parts} onLeave={onLeave}>
      {/* The second half of a double tap would land on whatever the first has put under the finger. */}
      <div className="jobs" onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}>
        <Tiles key={part} wall={wall} member={member} taps={taps} offline={offline} part={part} present={present} />
        <MyJar wall={wall} member={member} />
      </div>
    </Frame>
  );
}
