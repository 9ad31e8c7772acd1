import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { ChoreView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { FacePicker } from '../pictures/FacePicker.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { useTakeBack } from './useTakeBack.ts';

export function TurnSheet({ chore }: { chore: ChoreView }): ReactNode {
  const t = useTranslations();
  const { api, member } = useHousehold();
  const toast = useToast();
  const takeBack = useTakeBack();
  const action = useSheetAction();
  const { turn } = chore;

  async function give(id: string): Promise<void> {
    const given = { chore: chore.id, member: id };
    await api('set_turn', given);
    toast(t('toasts.turn', { name: member(id).name }), takeBack(given));
  }

  return (
    <Sheet title={t('share.whoseTurn')} subtitle={chore.name} figure={<ChoreTile chore={chore} />} error={action.error}>
      <FacePicker
        label={t('share.whoseTurn')}
        members={chore.assignees.map(member)}
        chosen={turn ? [turn] : []}
        onTap={(id) => action.run(() => give(id))}
      />
    </Sheet>
  );
}
