import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { SwapView } from '../../../src/schema/rota.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { dateOf } from '../time/calendar.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { Button } from '../ui/Button.tsx';
import { ErrorNote } from '../ui/Notices.tsx';
import { Section } from '../ui/Page.tsx';
import { useToast } from '../ui/Toast.tsx';

export function SwapOffers({ swaps }: { swaps: SwapView[] }): ReactNode {
  const t = useTranslations('rota');
  if (swaps.length === 0) return null;
  return (
    <Section title={t('offers')}>
      <ul className="card rows">
        {swaps.map((swap) => (
          <Offer key={`${swap.chore} ${swap.occurrence}`} swap={swap} />
        ))}
      </ul>
    </Section>
  );
}

function Offer({ swap }: { swap: SwapView }): ReactNode {
  const t = useTranslations('rota');
  const words = useTimeWords();
  const { api, me, member, chore, isApprover } = useHousehold();
  const toast = useToast();
  const action = useAction();
  const asked = member(swap.asked);
  const names = { member: member(swap.member).name, asked: asked.name };
  const isMine = swap.member === me.id;
  // A child may have no phone. Another approver answers for themselves.
  const mayAnswer = asked.id === me.id || (isApprover && !isMine && asked.role === 'member');

  const answer = (who: string, agree: boolean): void =>
    void action.run(async () => {
      await api('answer_swap', { chore: swap.chore, occurrence: swap.occurrence, member: who, agree });
      if (agree) toast(t('swapped'));
    });

  return (
    <li className="stack swap-offer">
      <div>
        <h3>{t('offer', names)}</h3>
        <p className="hint">
          {t('terms', {
            ...names,
            chore: chore(swap.chore)?.name ?? '',
            day: words.onDay(dateOf(swap.occurrence)),
            forChore: chore(swap.for_chore)?.name ?? '',
            forDay: words.onDay(dateOf(swap.for_occurrence)),
          })}
        </p>
      </div>
      <ErrorNote text={action.error} />
      {isMine && <Button onClick={() => answer(me.id, false)}>{t('withdraw')}</Button>}
      {mayAnswer && (
        <div className="pair">
          <Button onClick={() => answer(asked.id, false)}>{t('decline')}</Button>
          <Button tone="done" icon={Check} onClick={() => answer(asked.id, true)}>
            {t('agree')}
          </Button>
        </div>
      )}
    </li>
  );
}
