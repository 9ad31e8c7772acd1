import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { useAwayText } from '../away/useAwayText.ts';
import { Face } from '../pictures/Face.tsx';
import { Picture } from '../pictures/Picture.tsx';
import { PICTURES } from '../pictures/set.ts';
import { Points } from '../ui/Points.tsx';
import { TaskRow } from './TaskRow.tsx';
import { isFinished, type Task } from './tasks.ts';

interface Props {
  member: MemberView;
  /** The member's list for today, with what others took over from them. */
  tasks: Task[];
}

const ORDER = ['done', 'waiting', 'late', 'todo'];

function Summary({ member, tasks: listed }: Props): ReactNode {
  const t = useTranslations('today');
  const { usesPoints } = useHousehold();
  const away = useAwayText(member);
  const tasks = listed.filter(({ doer }) => doer === member.id);
  const late = tasks.filter(({ look }) => look === 'late').length;
  const segments = tasks.toSorted((a, b) => ORDER.indexOf(a.look) - ORDER.indexOf(b.look));
  return (
    <span className="grow">
      <span className="row-title clamp">{member.name}</span>
      <span className="meta">
        <span>{away ?? t('progress', { done: tasks.filter(isFinished).length, total: tasks.length })}</span>
        {usesPoints(member.id) && tasks.length > 0 && tasks.every(isFinished) && (
          <span className="all-done">
            <Picture emoji={PICTURES.party_popper} />
          </span>
        )}
        {late > 0 && <span data-look="late">{t('lateCount', { count: late })}</span>}
      </span>
      {tasks.length > 0 && (
        <span className="day-segments" aria-hidden>
          {segments.map(({ id, look }) => (
            <span key={id} data-look={look} />
          ))}
        </span>
      )}
    </span>
  );
}

/** The top of one's own day. */
export function MyProgress({ member, tasks }: Props): ReactNode {
  return (
    <div className="my-progress" data-colour={member.colour}>
      <Face member={member} size="large" />
      <Summary member={member} tasks={tasks} />
      <Points balance member={member.id} amount={member.points} />
    </div>
  );
}

/** Someone's day in a line, which opens to their rows. */
export function ProgressLine({ member, tasks }: Props): ReactNode {
  const line = (
    <>
      <Face member={member} />
      <Summary member={member} tasks={tasks} />
      <Points balance member={member.id} amount={member.points} />
      <ChevronDown className="chevron" />
    </>
  );
  return (
    <li className="progress-line" data-colour={member.colour}>
      {tasks.length === 0 ? (
        <div className="row">{line}</div>
      ) : (
        <details>
          <summary className="row">{line}</summary>
          <ul className="rows">
            {tasks.map((task) => (
              <TaskRow key={task.id} task={task} listOf={member.id} />
            ))}
          </ul>
        </details>
      )}
    </li>
  );
}
