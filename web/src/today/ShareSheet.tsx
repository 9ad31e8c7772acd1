import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Check, Diff, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { type Action, useErrorText } from '../api/useAction.ts';
import { Checklist } from '../chores/Checklist.tsx';
import { TakeoverActions } from '../helping/TakeoverActions.tsx';
import { Proof } from '../photos/Proof.tsx';
import { useProofSheet } from '../photos/useProofSheet.tsx';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { Face } from '../pictures/Face.tsx';
import { Picture } from '../pictures/Picture.tsx';
import { PICTURES } from '../pictures/set.ts';
import { Button } from '../ui/Button.tsx';
import { Gone, Sheet, useSheets } from '../ui/Sheet.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { NotYetSheet } from './NotYetSheet.tsx';
import { OtherAmountSheet } from './OtherAmountSheet.tsx';
import { SentBack } from './SentBack.tsx';
import { ShareMenu } from './ShareMenu.tsx';
import { TaskStatus } from './TaskStatus.tsx';
import { doerOf, isClaimable, isOpen, type Task, taskOf } from './tasks.ts';
import { useApprovals } from './useApprovals.ts';
import { useShareCommands } from './useShareCommands.ts';

export function ShareSheet({ choreId, memberId }: { choreId: string; memberId: string }): ReactNode {
  const t = useTranslations('share');
  const household = useHousehold();
  const action = useSheetAction();
  const chore = household.chore(choreId);
  const share = chore?.shares.find(({ member }) => member === memberId);
  if (!chore || !share) return <Gone />;

  const task = taskOf(household.board, chore, share);
  const doer = household.member(task.doer);
  const waiting = household.board.claims.findLast((claim) => claim.chore === choreId && claim.owner === memberId);
  const photo = (waiting ?? share).photo;
  const subtitle = (
    <>
      {!task.anyone && <span className="meta-name">{doer.name}</span>}
      <TaskStatus task={task} subject={doer.id} points />
    </>
  );
  return (
    <Sheet
      title={chore.name}
      figure={<ChoreTile chore={chore} member={task.anyone ? undefined : doer} />}
      subtitle={subtitle}
      error={action.error}
    >
      {chore.description && <p className="prose">{chore.description}</p>}
      {isOpen(task) && <SentBack share={share} />}
      {photo && <Proof wide photo={photo} name={chore.name} />}
      <Checklist chore={chore} share={share} />
      <Why task={task} />
      {household.usesPoints(share.member) && share.streak > 1 && !task.anyone && !share.taken_by && (
        <p className="streak">
          <Picture emoji={PICTURES.fire} />
          {t('streak', { count: share.streak })}
        </p>
      )}
      <MainActions task={task} action={action} />
      <TakeoverActions task={task} action={action} />
      {household.isApprover && <ShareMenu task={task} action={action} />}
    </Sheet>
  );
}

function Why({ task: { chore, share } }: { task: Task }): ReactNode {
  const t = useTranslations('share');
  const { api, settings } = useHousehold();
  const errorText = useErrorText();
  const why = useQuery({
    queryKey: [settings.id, 'why', chore.id, share.member],
    queryFn: () => api('explain_share', { chore: chore.id, member: share.member }),
    placeholderData: keepPreviousData,
  });
  return (
    <section className="callout why">
      <h3>{t('why')}</h3>
      <p>{why.data?.sentence ?? (why.error ? errorText(why.error) : null)}</p>
    </section>
  );
}

function MainActions({ task, action }: { task: Task; action: Action }): ReactNode {
  const t = useTranslations();
  const { board, me, isApprover, member, usesPoints } = useHousehold();
  const { show } = useSheets();
  const commands = useShareCommands();
  const askForProof = useProofSheet();
  const { approve } = useApprovals();
  const { chore, share } = task;

  const waiting = board.claims.findLast((claim) => claim.chore === chore.id && claim.owner === share.member);
  const approved = share.stored_state === 'approved' && share.claim;
  // An approver may vouch for work that is too early or too late for its owner to claim.
  const canFinish = (candidate: Task['share']): boolean =>
    isApprover ? isClaimable(candidate) || candidate.open : doerOf(candidate) === me.id && isClaimable(candidate);
  const finishers = (task.anyone ? chore.shares : [share]).filter(canFinish);

  return (
    <>
      {waiting && isApprover && (
        <div className="pair">
          <Button onClick={() => show(<NotYetSheet claim={waiting} />)}>{t('today.notYet')}</Button>
          <Button tone="done" icon={Check} onClick={() => action.run(() => approve({ claims: [waiting] }))}>
            {t('today.approve')}
          </Button>
        </div>
      )}
      {waiting && isApprover && usesPoints(waiting.pays) && (
        <Button icon={Diff} onClick={() => show(<OtherAmountSheet claim={waiting} chore={chore} />)}>
          {t('rewards.otherAmount')}
        </Button>
      )}
      {finishers.map((finisher) => {
        const doer = member(doerOf(finisher));
        const own = doer.id === me.id;
        const plain = own || finishers.length === 1;
        return (
          <Button
            key={finisher.member}
            tone={plain && isOpen(task) ? 'done' : 'quiet'}
            icon={plain ? Check : undefined}
            onClick={askForProof(finisher) ?? (() => action.run(() => commands.finish(finisher)))}
          >
            {!plain && <Face member={doer} size="small" />}
            <span className="clamp">
              {t(finisher.claim ? 'share.didItAgain' : 'share.didIt', {
                own: String(own),
                name: doer.name,
              })}
            </span>
          </Button>
        );
      })}
      {waiting?.member === me.id && (
        <Button icon={Undo2} onClick={() => action.run(() => commands.withdraw(waiting))}>
          {t('share.takeBack')}
        </Button>
      )}
      {approved && isApprover && (
        <Button
          icon={Undo2}
          onClick={() => action.run(() => commands.revoke({ chore: chore.id, member: task.doer, id: approved }))}
        >
          {t('share.takeBack')}
        </Button>
      )}
    </>
  );
}
