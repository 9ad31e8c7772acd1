import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { WallJob, WallMember, WallView } from '../../../src/schema/wall.ts';
import { Face } from '../pictures/Face.tsx';
import { Picture } from '../pictures/Picture.tsx';
import { PICTURES } from '../pictures/set.ts';
import { wallClock } from '../time/calendar.ts';
import { JobPicture } from './JobPicture.tsx';
import { idOf, isOpen, jobsIn, PART_PICTURES } from './routine.ts';
import { useFocusOnOpen } from './useFocusOnOpen.ts';
import type { Taps } from './useTaps.ts';
import { needsPin } from './Visit.tsx';
import './board.css';

const NEXT_PICTURES = 3;
/** More letters than this get smaller ones, to fit a column. */
const LONG_NAME = 8;

interface Props {
  wall: WallView;
  taps: Taps;
  offline: boolean;
  cameFrom: string | undefined;
  onEnter(member: WallMember): void;
}

export function FamilyBoard(props: Props): ReactNode {
  const { wall, offline } = props;
  const t = useTranslations('wall');
  const format = useFormatter();
  const clock = wallClock(wall.clock);
  return (
    <main className="wall-screen">
      <header className="wall-head board-head">
        <span role="img" aria-label={t(`parts.${wall.part}`)}>
          <Picture emoji={wall.night ? PICTURES.crescent_moon : PART_PICTURES[wall.part]} />
        </span>
        <div className="grow">
          <h1>{format.dateTime(clock, { weekday: 'long' })}</h1>
          <p className="soft">{format.dateTime(clock, { day: 'numeric', month: 'long' })}</p>
        </div>
        {/* A stopped clock would be believed. */}
        {!offline && <time className="board-clock">{format.dateTime(clock, { timeStyle: 'short' })}</time>}
      </header>
      <ul className="board" data-crowded={wall.members.length > 4} data-rows={wall.members.length > 6}>
        {wall.members.map((member) => (
          <li key={member.id}>
            <Column member={member} {...props} />
          </li>
        ))}
      </ul>
    </main>
  );
}

function Column({ member, wall, taps, cameFrom, onEnter }: Props & { member: WallMember }): ReactNode {
  const t = useTranslations('wall');
  const jobs = member.jobs.filter(({ extra }) => !extra);
  const isLeft = (job: WallJob): boolean => isOpen(job) && taps.of(member.id, job)?.phase !== 'queued';
  const open = jobs.filter(isLeft);
  const now = jobs.length > 0 ? jobsIn(open, wall.part, wall.part) : member.jobs.filter(isLeft);
  const next = [...now, ...open.filter((job) => !now.includes(job))].slice(0, NEXT_PICTURES);
  const done = jobs.length - open.length;
  const toCheck = member.approver ? wall.waiting.length + wall.wishes.length : 0;
  const wantsPin = taps.wantPin(member.id);
  const notes = Number(toCheck > 0) + Number(wantsPin);
  const pinText = useTranslations('offline')('needsPin');
  const hadJobs = jobs.length > 0 || member.jobs.some(({ done_by }) => !done_by);
  const resting = member.away ? 'away' : hadJobs ? 'allDone' : 'nothing';
  return (
    <button
      ref={useFocusOnOpen(cameFrom === member.id)}
      type="button"
      className="board-column"
      data-colour={member.colour}
      onClick={() => onEnter(member)}
    >
      <span className="board-face">
        <svg viewBox="0 0 100 100" aria-hidden>
          <circle cx="50" cy="50" r="46" />
          {done > 0 && (
            <circle cx="50" cy="50" r="46" pathLength={jobs.length} strokeDasharray={`${done} ${jobs.length}`} />
          )}
        </svg>
        <Face member={member} />
        {needsPin(member) && <Lock className="board-lock" />}
      </span>
      <span className="board-who">
        <span className="board-name one-line" data-long={member.name.length > LONG_NAME}>
          {member.name}
        </span>
        <span className="soft">{jobs.length > 0 && t('progress', { done, total: jobs.length })}</span>
      </span>
      <span className="board-next">
        {wantsPin && (
          <span className="board-job board-check">
            <span className="wall-picture">
              <Picture emoji={PICTURES.key} />
            </span>
            <span className="clamp">{pinText}</span>
          </span>
        )}
        {toCheck > 0 && (
          <span className="board-job board-check">
            <span className="wall-picture">
              <Picture emoji={PICTURES.hourglass_not_done} />
            </span>
            <span className="clamp">{t('toCheck', { count: toCheck })}</span>
          </span>
        )}
        {next.slice(0, NEXT_PICTURES - notes).map((job) => (
          <span key={idOf(job)} className="board-job">
            <JobPicture job={job} />
            <span className="clamp">{job.name}</span>
          </span>
        ))}
        {next.length + notes === 0 && (
          <span className="board-rest soft">
            <Picture emoji={member.away ? PICTURES.luggage : PICTURES.zzz} />
            {t(resting)}
          </span>
        )}
      </span>
    </button>
  );
}
