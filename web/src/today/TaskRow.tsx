import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { useProofSheet } from '../photos/useProofSheet.tsx';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { Face } from '../pictures/Face.tsx';
import { ErrorNote } from '../ui/Notices.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { SentBack } from './SentBack.tsx';
import { ShareSheet } from './ShareSheet.tsx';
import { TaskStatus } from './TaskStatus.tsx';
import { isClaimable, isOpen, type Look, type Task } from './tasks.ts';
import { useShareCommands } from './useShareCommands.ts';

interface Props {
  task: Task;
  /** What the surrounding list does not already say. */
  names?: 'chore' | 'member' | 'both';
  /** Whose list it is in, which says from which side a takeover is seen. The reader's, unless given. */
  listOf?: string;
  leaving?: boolean;
}

export function TaskRow({ task, names = 'chore', listOf, leaving }: Props): ReactNode {
  const t = useTranslations('task');
  const { me, isApprover, member } = useHousehold();
  const { show } = useSheets();
  const commands = useShareCommands();
  const askForProof = useProofSheet();
  const action = useAction();
  const { chore, share } = task;
  const owner = member(share.member);
  const doer = member(task.doer);
  const mine = doer.id === me.id;
  const subject = { chore: listOf ?? me.id, member: owner.id, both: doer.id }[names];
  // In its owner's list, a share that someone else took over is only there to be seen.
  const handedOver = subject !== doer.id && share.taken_by !== null && names === 'chore';

  const ticked = action.busy && isClaimable(share);
  const shown: Task = ticked ? { ...task, look: commands.waits(chore.id) ? 'waiting' : 'done' } : task;
  // A first-come chore that is not the approver's own needs its sheet, to say who did it.
  const asksWho = task.anyone && !mine && names !== 'member';
  const canTick = isOpen(shown) && !handedOver && (mine || isApprover);
  const showDoer = names === 'both' && !task.anyone;
  const open = (): void => show(<ShareSheet choreId={chore.id} memberId={share.member} />);

  return (
    <li className="task" data-look={shown.look} data-handed-over={handedOver} data-leaving={leaving} inert={leaving}>
      <div>
        <div className="row">
          {names === 'member' ? (
            <Face member={owner} />
          ) : (
            <ChoreTile chore={chore} member={showDoer || handedOver ? doer : undefined} />
          )}
          <button type="button" className="row-main" onClick={open}>
            <span className="row-title clamp">{names === 'member' ? owner.name : chore.name}</span>
            <span className="meta">
              {names === 'both' && <span className="meta-name">{showDoer ? doer.name : t('anyone')}</span>}
              <TaskStatus task={shown} subject={subject} points={names === 'chore'} />
            </span>
          </button>
          {canTick ? (
            <button
              type="button"
              className="tick"
              aria-label={
                (mine && !share.taken_by) || asksWho
                  ? t('tick', { chore: chore.name })
                  : t('tickFor', { chore: chore.name, name: (mine ? owner : doer).name })
              }
              onClick={asksWho ? open : (askForProof(share) ?? (() => action.run(() => commands.finish(share))))}
            >
              <Mark look={shown.look} />
            </button>
          ) : (
            <span className="tick">{!isOpen(shown) && <Mark look={shown.look} fresh={ticked} />}</span>
          )}
        </div>
        {isOpen(shown) && !handedOver && <SentBack share={share} />}
        <ErrorNote text={action.error} />
      </div>
    </li>
  );
}

function Mark({ look, fresh }: { look: Look; fresh?: boolean }): ReactNode {
  if (look === 'off') return null;
  return (
    <span className="mark" data-look={look} data-fresh={fresh}>
      {look === 'waiting' ? (
        <Hourglass />
      ) : (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="m5 12.5 4.5 4.5L19 7.5" pathLength={1} />
        </svg>
      )}
    </span>
  );
}

export function TaskList({ tasks, names }: { tasks: Task[]; names?: Props['names'] }): ReactNode {
  return (
    <ul className="card rows">
      {tasks.map((task) => (
        <TaskRow key={task.id} task={task} names={names} />
      ))}
    </ul>
  );
}
