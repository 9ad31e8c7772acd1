import { Check, Hourglass, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { AskedCallView } from '../../../../src/schema/inbox.ts';
import { useHousehold } from '../../api/household.ts';
import { useAction } from '../../api/useAction.ts';
import { useToast } from '../../ui/Toast.tsx';
import { CallAnswer } from './CallAnswer.tsx';
import './asked.css';

/** In the inbox: the question with yes and no while it stands, and afterwards with what became of it. */
export function AskedCall({ asked: { call, sentence, fate, by } }: { asked: AskedCallView }): ReactNode {
  const t = useTranslations('home.held');
  const { member, me, isApprover } = useHousehold();
  const action = useAction(useToast());
  const Icon = fate === 'confirmed' ? Check : fate === 'held' ? Hourglass : X;
  const who = by === me.id ? 'you' : by ? 'named' : 'someone';
  return (
    <div className="asked-call" inert={action.busy}>
      <p className="message-text">{sentence}</p>
      {fate === 'held' && isApprover ? (
        <CallAnswer call={call} action={action} />
      ) : (
        <p className="message-why" data-fate={fate}>
          <Icon />
          {t(`fates.${fate}`, { who, name: by ? member(by).name : '' })}
        </p>
      )}
    </div>
  );
}
