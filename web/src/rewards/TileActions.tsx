import { Check, Gift, Hand, PiggyBank, Plus, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { RewardRequestView } from '../../../src/schema/point-views.ts';
import { useHousehold } from '../api/household.ts';
import type { Action } from '../api/useAction.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { GetSheet } from './GetSheet.tsx';
import { GrantSheet } from './GrantSheet.tsx';
import type { OnOffer } from './useShop.ts';

interface Props extends OnOffer {
  waiting: RewardRequestView[];
  action: Action;
}

/** The one thing that a tap on a tile does. A tile that waits does nothing, so that tapping on asks only once. */
export function TileActions({ waiting, action, ...onOffer }: Props): ReactNode {
  const t = useTranslations('rewards');
  const { api, isApprover, settings } = useHousehold();
  const { show } = useSheets();
  const toast = useToast();
  const { reward, offer, member } = onOffer;
  const args = { reward: reward.id, member: member.id };
  const named = { reward: reward.name };
  const latest = waiting.at(-1);

  async function ask(): Promise<void> {
    const { request } = await api('redeem', args);
    toast(t('asked', named), () => api('disapprove_reward', { ...args, request }));
  }

  if (isApprover) {
    const label = t('giveThis', { ...named, name: member.name });
    return (
      <Button icon={Gift} aria-label={label} onClick={() => show(<GrantSheet {...onOffer} />)}>
        {t('give')}
      </Button>
    );
  }
  if (latest) {
    return (
      <>
        <IconButton
          icon={Undo2}
          label={t('withdraw', named)}
          onClick={() => action.run(() => api('disapprove_reward', { ...args, request: latest.id }))}
        />
        {offer.can_redeem && <IconButton icon={Plus} label={t('askAgain', named)} onClick={() => action.run(ask)} />}
      </>
    );
  }
  if (offer.can_redeem && (reward.auto_approve || !settings.approvals)) {
    return (
      <Button tone="done" icon={Check} aria-label={t('getThis', named)} onClick={() => show(<GetSheet {...onOffer} />)}>
        {t('get')}
      </Button>
    );
  }
  if (offer.can_redeem) {
    return (
      <Button tone="done" icon={Hand} aria-label={t('askFor', named)} onClick={() => action.run(ask)}>
        {t('ask')}
      </Button>
    );
  }
  const saving = member.saving_for === reward.id;
  if (reward.left === 0 && !saving) return null;
  return (
    <Button
      tone={saving ? 'primary' : 'quiet'}
      icon={PiggyBank}
      aria-label={t(saving ? 'stopSaving' : 'saveFor', named)}
      onClick={() => action.run(() => api('save_for', { ...args, reward: saving ? null : reward.id }))}
    >
      {t(saving ? 'saving' : 'save')}
    </Button>
  );
}
