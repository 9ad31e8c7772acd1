import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { SwapView } from '../../../src/schema/rota.ts';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { dateOf } from '../time/calendar.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { Button } from '../ui/Button.tsx';
import { useToast } from '../ui/Toast.tsx';

/** A child may have no phone. Another approver answers for themselves. */
export function mayAnswerSwap(swap: SwapView, me: MemberView, asked: MemberView): boolean {
  return asked.id === me.id || (me.role !== 'member' && swap.member !== me.id && asked.role === 'member');
}

export function SwapOffer({ swap, leaving = false }: { swap: SwapView; leaving?: boolean }): ReactNode {
  const t = useTranslations('rota');
  const words = useTimeWords();
  const { api, me, member, chore } = useHousehold();
  const toast = useToast();
  const action = useAction(toast);
  const [asker, asked, offered] = [member(swap.member), member(swap.asked), chore(swap.chore)];
  const names = { member: asker.name, asked: asked.name };
  const answered = action.busy || leaving;

  const answer = (who: string, agree: boolean): void =>
    void action.run(async () => {
      await api('answer_swap', { chore: swap.chore, occurrence: swap.occurrence, member: who, agree });
      if (agree) toast(t('swapped'));
    });

  if (!offered) return null;
  return (
    <li className="claim" data-leaving={leaving} data-answered={answered} inert={answered}>
      <div>
        <div className="row">
          <ChoreTile chore={offered} member={asker} />
          <p className="grow">
            <span className="row-title clamp">{t('offer', names)}</span>
            <span className="hint">
              {t('terms', {
                ...names,
                chore: offered.name,
                day: words.onDay(dateOf(swap.occurrence)),
                forChore: chore(swap.for_chore)?.name ?? '',
                forDay: words.onDay(dateOf(swap.for_occurrence)),
              })}
            </span>
          </p>
        </div>
        {asker.id === me.id && (
          <div className="pair">
            <Button onClick={() => answer(me.id, false)}>{t('withdraw')}</Button>
          </div>
        )}
        {mayAnswerSwap(swap, me, asked) && (
          <div className="pair">
            <Button onClick={() => answer(asked.id, false)}>{t('decline')}</Button>
            <Button tone="done" icon={Check} onClick={() => answer(asked.id, true)}>
              {t('agree')}
            </Button>
          </div>
        )}
      </div>
    </li>
  );
}
