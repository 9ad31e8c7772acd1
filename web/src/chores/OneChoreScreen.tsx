import { useQuery } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useTranslations } from 'use-intl';
import { Link, useParams } from 'wouter';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { useProofSheet } from '../photos/useProofSheet.tsx';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { PICTURES } from '../pictures/set.ts';
import { NeedsYou } from '../today/NeedsYou.tsx';
import { SentBack } from '../today/SentBack.tsx';
import { TaskList } from '../today/TaskRow.tsx';
import { TaskStatus } from '../today/TaskStatus.tsx';
import { isClaimable, isOpen, type Task, taskOf } from '../today/tasks.ts';
import { needsOf, useNeeds } from '../today/useNeeds.ts';
import { useShareCommands } from '../today/useShareCommands.ts';
import { Button } from '../ui/Button.tsx';
import { Empty, ErrorNote } from '../ui/Notices.tsx';
import { Page } from '../ui/Page.tsx';
import { Checklist } from './Checklist.tsx';
import { Tags } from './Tags.tsx';

/** Where a QR code, an NFC tag or a notification leads. Opening it changes nothing. */
export function OneChoreScreen(): ReactNode {
  const t = useTranslations('organising');
  const household = useHousehold();
  const id = useParams<{ chore: string }>().chore;
  const chore = household.chore(id);
  const allNeeds = useNeeds();
  const needs = useMemo(() => needsOf(allNeeds, id), [allNeeds, id]);
  if (!chore) {
    return (
      <Page title={t('link.title')} back="/chores">
        <Empty emoji={PICTURES.magnifying_glass_tilted_left} title={t('link.gone')} text={t('link.goneText')}>
          <Link href="/chores" className="button button-quiet">
            {t('link.allChores')}
          </Link>
        </Empty>
      </Page>
    );
  }

  const tasks = chore.archived ? [] : chore.shares.map((share) => taskOf(household.board, chore, share));
  const mine = tasks.filter(({ doer }) => doer === household.me.id);
  const toDo = mine.filter(isOpen);
  const rest = tasks.filter((task) => !toDo.includes(task));
  return (
    <Page title={chore.name} back="/chores">
      <div className="one-chore stack">
        <div className="card row">
          <ChoreTile chore={chore} />
          <div className="grow">
            <p>{chore.archived ? t('archive.note') : chore.summary}</p>
            <p className="meta">
              <Tags chore={chore} />
            </p>
          </div>
        </div>
        {chore.description && <p className="prose">{chore.description}</p>}
        <NeedsYou needs={needs} />
        {toDo.map((task) => (
          <ToDo key={task.id} task={task} />
        ))}
        {mine.length + needs.count === 0 && !chore.archived && <p className="callout">{t('link.notYours')}</p>}
        {rest.length > 0 && <TaskList names="member" tasks={rest} />}
      </div>
    </Page>
  );
}

function ToDo({ task }: { task: Task }): ReactNode {
  const t = useTranslations('organising.link');
  const { api, settings, me, isApprover } = useHousehold();
  const commands = useShareCommands();
  const askForProof = useProofSheet();
  const action = useAction();
  const { chore, share } = task;
  const canFinish = isApprover || isClaimable(share);
  const why = useQuery({
    queryKey: [settings.id, 'why', chore.id, share.member],
    queryFn: () => api('explain_share', { chore: chore.id, member: share.member }),
    enabled: !canFinish,
  });
  return (
    <>
      <p className="meta">
        <TaskStatus task={task} subject={me.id} points />
      </p>
      <SentBack share={share} />
      <Checklist chore={chore} share={share} />
      <ErrorNote text={action.error} />
      {canFinish ? (
        <Button
          tone="done"
          icon={Check}
          aria-busy={action.busy}
          onClick={askForProof(share) ?? (() => action.run(() => commands.finish(share)))}
        >
          {t('didIt')}
        </Button>
      ) : (
        why.data && <p className="callout">{why.data.sentence}</p>
      )}
    </>
  );
}
