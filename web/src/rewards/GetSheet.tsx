import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/Notices.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { useRewardPicture } from './useRewardPicture.ts';
import type { OnOffer } from './useShop.ts';

/** A reward that needs no asking is spent at once, which a member cannot undo. So it takes a second tap. */
export function GetSheet({ reward, offer, member }: OnOffer): ReactNode {
  const t = useTranslations('rewards');
  const { api } = useHousehold();
  const words = useAmountWords();
  const pictureOf = useRewardPicture();
  const toast = useToast();
  const action = useSheetAction();

  async function get(): Promise<void> {
    await api('redeem', { reward: reward.id, member: member.id });
    toast(t('got', { reward: reward.name }));
  }

  const footer = (
    <Button tone="done" icon={Check} aria-busy={action.busy} onClick={() => action.run(get)}>
      {t('get')}
    </Button>
  );
  return (
    <Sheet title={reward.name} footer={footer} error={action.error}>
      <Empty
        emoji={pictureOf(reward)}
        title={t('getText', { amount: words.say(offer.cost) })}
        text={reward.description}
      />
    </Sheet>
  );
}
