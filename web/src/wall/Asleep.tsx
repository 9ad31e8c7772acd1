import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { WallJob, WallMember } from '../../../src/schema/wall.ts';
import { Face } from '../pictures/Face.tsx';
import { Picture } from '../pictures/Picture.tsx';
import { PICTURES } from '../pictures/set.ts';
import { JobPicture } from './JobPicture.tsx';
import { idOf } from './routine.ts';
import './rest.css';

/** The member's animal, tucked in above what they have done. */
export function Asleep({ member, jobs }: { member: WallMember; jobs: WallJob[] }): ReactNode {
  const t = useTranslations('wall');
  const resting = member.away ? 'away' : 'nothingNow';
  return (
    <div className="asleep">
      <div className="asleep-bed" aria-hidden>
        <span className="asleep-pillow" />
        <Face member={member} />
        <span className="asleep-blanket" />
        <span className="asleep-dream">
          <Picture emoji={member.away ? PICTURES.luggage : PICTURES.zzz} />
        </span>
      </div>
      <h2>{t(jobs.length > 0 ? 'allDone' : resting)}</h2>
      <ul>
        {jobs.map((job) => (
          <li key={idOf(job)}>
            <JobPicture job={job} state={job.state} />
            <span className="unseen">{t(`states.${job.state}`, { name: job.name })}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
