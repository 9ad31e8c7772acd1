import { PiggyBank } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { Button } from '../ui/Button.tsx';
import { ErrorNote } from '../ui/Notices.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { AmountSheet } from './AmountSheet.tsx';
import { reversalOf } from './reversal.ts';
import { useRewardPicture } from './useRewardPicture.ts';
import type { OnOffer } from './useShop.ts';

/** An approver shops for a member: gives the reward now, at any price, or has them save for it. */
export function GrantSheet({ reward, offer, member }: OnOffer): ReactNode {
  const t = useTranslations('rewards');
  const { api } = useHousehold();
  const words = useAmountWords();
  const pictureOf = useRewardPicture();
  const toast = useToast();
  const choosing = useSheetAction();
  const { id, name } = member;
  const saving = member.saving_for === reward.id;

  async function grant(cost: number): Promise<void> {
    const receipt = await api('grant_reward', { reward: reward.id, member: id, cost });
    toast(t('given', { name, reward: reward.name }), reversalOf(api, receipt));
  }

  return (
    <AmountSheet
      title={reward.name}
      figure={<ChoreTile chore={{ name: reward.name, picture: pictureOf(reward) }} member={member} />}
      label={t('price')}
      hint={t('has', { name, amount: words.say(member.available) })}
      usual={offer.cost}
      confirm={() => t('giveTo', { name })}
      onConfirm={grant}
    >
      <Button
        icon={PiggyBank}
        onClick={() => choosing.run(() => api('save_for', { member: id, reward: saving ? null : reward.id }))}
      >
        <span className="clamp">{saving ? t('stopSaving', { reward: reward.name }) : t('saveForThis')}</span>
      </Button>
      <ErrorNote text={choosing.error} />
    </AmountSheet>
  );
}
