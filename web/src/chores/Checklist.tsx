import { ListChecks } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Step } from '../../../src/schema/organising.ts';
import type { ChoreView, ShareView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { useTap } from '../offline/useTap.ts';
import { doerOf, isClaimable } from '../today/tasks.ts';
import { ErrorNote } from '../ui/Notices.tsx';
import './checklist.css';

interface Props {
  chore: ChoreView;
  share: ShareView;
}

/** For a row's line of facts. Nothing is said of steps that nobody has to do and nobody has ticked. */
export function StepCount({ chore: { checklist }, share }: Props): ReactNode {
  const t = useTranslations('organising.checklist');
  if (checklist.length === 0 || (!share.open && share.ticked.length === 0)) return null;
  return (
    <span>
      <ListChecks />
      {t('progress', { done: share.ticked.length, count: checklist.length })}
    </span>
  );
}

export function ClaimStepCount({ chore, owner }: { chore: ChoreView; owner: string }): ReactNode {
  const share = chore.shares.find(({ member, stored_state }) => member === owner && stored_state === 'claimed');
  return share && <StepCount chore={chore} share={share} />;
}

export function Checklist({ chore, share }: Props): ReactNode {
  const t = useTranslations('organising.checklist');
  const { me, isApprover } = useHousehold();
  if (chore.checklist.length === 0) return null;
  const canTick = isApprover ? isClaimable(share) || share.open : doerOf(share) === me.id && isClaimable(share);
  return (
    <fieldset className="card rows checklist" aria-label={t('title')} disabled={!canTick}>
      {chore.checklist.map((step) => (
        <StepRow key={step.id} step={step} share={share} />
      ))}
    </fieldset>
  );
}

function StepRow({ step, share }: { step: Step; share: ShareView }): ReactNode {
  const queue = useTap();
  const action = useAction();
  const [wanted, setWanted] = useState(false);

  function tick(done: boolean): void {
    if (action.busy) return;
    setWanted(done);
    const { chore, round, member: owner } = share;
    const args = { chore, member: doerOf(share), for: owner, round, step: step.id, done };
    void action.run(() => queue({ op: 'tick_step', args }));
  }

  return (
    <div>
      <label>
        <input
          type="checkbox"
          checked={action.busy ? wanted : share.ticked.includes(step.id)}
          onChange={(event) => tick(event.target.checked)}
        />
        <span className="grow">{step.text}</span>
      </label>
      <ErrorNote text={action.error} />
    </div>
  );
}
