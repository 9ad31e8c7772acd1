import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { RewardView } from '../../../src/schema/point-views.ts';
import type { RewardSettings } from '../../../src/schema/shop.ts';
import { useHousehold } from '../api/household.ts';
import { NamedPicture } from '../pictures/NamedPicture.tsx';
import { REWARD_PICTURES } from '../pictures/set.ts';
import { Button } from '../ui/Button.tsx';
import { ConfirmSheet } from '../ui/ConfirmSheet.tsx';
import { NumberField } from '../ui/Field.tsx';
import { Sheet, useSheets } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { RewardFolds } from './RewardFolds.tsx';
import { useRewardPicture } from './useRewardPicture.ts';

const BLANK: RewardSettings = {
  name: '',
  description: '',
  picture: null,
  cost: 10,
  costs: null,
  members: null,
  stock: null,
  auto_approve: false,
  call: null,
};

/** Edits `reward`, or without one adds a new reward. */
export function RewardEditor({ reward }: { reward?: RewardView }): ReactNode {
  const t = useTranslations();
  const { api } = useHousehold();
  const { show } = useSheets();
  const toast = useToast();
  const action = useSheetAction();
  // Only changes are sent, or a stock that fell meanwhile would be put back.
  const [changes, setChanges] = useState<Partial<RewardSettings>>({});
  const shown = { ...(reward ?? BLANK), ...changes };
  const picture = useRewardPicture()(shown);
  const set = (more: Partial<RewardSettings>): void => setChanges({ ...changes, ...more });

  async function save(): Promise<void> {
    if (reward) {
      await api('edit_reward', { ...changes, reward: reward.id });
      return toast(t('toasts.saved'));
    }
    const added = await api('add_reward', { ...BLANK, ...changes, picture });
    toast(t('toasts.added', { name: shown.name }), () => api('remove_reward', { reward: added.reward ?? '' }));
  }

  function askToDelete({ id, name }: RewardView): void {
    show(
      <ConfirmSheet
        title={t('editor.deleteTitle', { name })}
        text={t('rewards.editor.deleteText')}
        confirm={t('editor.deleteConfirm')}
        onConfirm={() => api('remove_reward', { reward: id }).then(() => toast(t('toasts.deleted', { name })))}
      />,
    );
  }

  return (
    <Sheet
      title={t(reward ? 'rewards.editor.edit' : 'rewards.editor.add')}
      error={action.error}
      onSubmit={() => action.run(save)}
      footer={
        <Button type="submit" tone="primary" aria-busy={action.busy}>
          {t('common.save')}
        </Button>
      }
    >
      <NamedPicture
        name={shown.name}
        example={t('rewards.editor.example')}
        picture={picture}
        pictures={REWARD_PICTURES}
        onChange={set}
      />
      <NumberField label={t('rewards.editor.cost')} step={0.01} value={shown.cost} onChange={(cost) => set({ cost })} />
      <RewardFolds settings={shown} set={set} />
      {reward && (
        <Button tone="danger" icon={Trash2} onClick={() => askToDelete(reward)}>
          {t('rewards.editor.delete')}
        </Button>
      )}
    </Sheet>
  );
}
