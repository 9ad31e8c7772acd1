import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { MemberView } from '../../../src/schema/views.ts';
import { useAction } from '../api/useAction.ts';
import { AwayAnswer } from '../away/AwayAnswer.tsx';
import { useRequestText } from '../away/useAwayText.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { PICTURES } from '../pictures/set.ts';
import { useToast } from '../ui/Toast.tsx';

export function AwayRequest({ member, leaving }: { member: MemberView; leaving: boolean }): ReactNode {
  const t = useTranslations('away');
  const asked = useRequestText(member);
  const action = useAction(useToast());
  const answered = action.busy || leaving;
  return (
    <li className="claim" data-leaving={leaving} data-answered={answered} inert={answered}>
      <div>
        <div className="row">
          <ChoreTile chore={{ name: '', picture: PICTURES.beach_with_umbrella }} member={member} />
          <p className="grow">
            <span className="row-title clamp">{t('asks', { name: member.name })}</span>
            <span className="hint">{asked}</span>
          </p>
        </div>
        <AwayAnswer member={member} action={action} />
      </div>
    </li>
  );
}
