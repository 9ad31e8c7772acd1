import { HeartHandshake, Undo2, UserRoundPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import type { Action } from '../api/useAction.ts';
import { isPooled, type Task } from '../today/tasks.ts';
import { MenuItem } from '../ui/MenuItem.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { TakeoverSheet } from './TakeoverSheet.tsx';

/** Taking a share over, finding someone who will, and handing it back. */
export function TakeoverActions({ task, action }: { task: Task; action: Action }): ReactNode {
  const t = useTranslations('helping');
  const { api, me, members, member, isApprover } = useHousehold();
  const { show } = useSheets();
  const toast = useToast();
  const { chore, share } = task;
  const owner = member(share.member);
  const own = String(owner.id === me.id);

  async function handBack(taker: string): Promise<void> {
    await api('hand_back', { chore: chore.id, member: taker, from: owner.id, round: share.round });
    toast(t('handedBack', { own, chore: chore.name, name: owner.name }));
  }

  const taker = share.taken_by;
  if (taker) {
    if (share.times_done >= chore.times || !(isApprover || me.id === taker || me.id === owner.id)) return null;
    return (
      <div className="card rows">
        <MenuItem
          icon={Undo2}
          label={t('handBack', { own, name: owner.name })}
          onClick={() => action.run(() => handBack(taker))}
        />
      </div>
    );
  }

  const takers = members.filter(({ id }) => id !== owner.id && !(isPooled(task) && chore.assignees.includes(id)));
  const others = isApprover ? takers.filter(({ id }) => id !== me.id) : [];
  const mayTake = takers.includes(me);
  const mayAsk = others.length > 0 && share.can_be_taken;
  // A share past its deadline is still offered, so that the sheet can say why it is too late.
  if (!share.open || (!mayTake && !mayAsk)) return null;
  return (
    <div className="card rows">
      {mayTake && (
        <MenuItem
          icon={HeartHandshake}
          label={t('take', { name: owner.name })}
          onClick={() => show(<TakeoverSheet task={task} takers={[me]} />)}
        />
      )}
      {mayAsk && (
        <MenuItem
          icon={UserRoundPlus}
          label={t('ask')}
          onClick={() => show(<TakeoverSheet task={task} takers={others} />)}
        />
      )}
    </div>
  );
}
