import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { Button } from '../ui/Button.tsx';
import { NoteField } from '../ui/Field.tsx';
import { Gone, Sheet } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';
import type { ClaimRef } from './useShareCommands.ts';
import { useTakeBack } from './useTakeBack.ts';

export function NotYetSheet({ claim }: { claim: ClaimRef }): ReactNode {
  const t = useTranslations();
  const household = useHousehold();
  const toast = useToast();
  const takeBack = useTakeBack();
  const action = useSheetAction();
  const [note, setNote] = useState('');
  const chore = household.chore(claim.chore);
  const member = household.member(claim.member);
  if (!chore) return <Gone />;

  async function sendBack(): Promise<void> {
    await household.api('disapprove', {
      chore: claim.chore,
      member: member.id,
      claim: claim.id,
      note: note.trim() || undefined,
    });
    toast(t('toasts.sentBack', { name: member.name }), takeBack({ chore: claim.chore, claim: claim.id }));
  }

  return (
    <Sheet
      title={t('today.notYet')}
      subtitle={chore.name}
      figure={<ChoreTile chore={chore} member={member} />}
      error={action.error}
      onSubmit={() => action.run(sendBack)}
      footer={
        <Button type="submit" tone="primary" aria-busy={action.busy}>
          {t('share.sendBack')}
        </Button>
      }
    >
      <NoteField
        label={t('share.note', { name: member.name })}
        placeholder={t('share.noteExample')}
        value={note}
        onChange={setNote}
      />
    </Sheet>
  );
}
