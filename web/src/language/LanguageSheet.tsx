import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { useMessageSettings } from '../messages/useMessageSettings.ts';
import { Button } from '../ui/Button.tsx';
import { Unloaded } from '../ui/Notices.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { LanguageFields } from './LanguageFields.tsx';

export function LanguageSheet({ memberId }: { memberId: string }): ReactNode {
  const t = useTranslations();
  const { api, settings } = useHousehold();
  const action = useSheetAction();
  const saved = useMessageSettings(memberId);
  const [chosen, setChosen] = useState<string>();
  const value = chosen ?? saved.data?.language ?? '';

  async function save(): Promise<void> {
    if (chosen !== undefined) await api('set_messages', { member: memberId, language: chosen || null });
  }

  return (
    <Sheet
      title={t('languages.title')}
      error={action.error}
      onSubmit={() => action.run(save)}
      footer={
        <Button type="submit" tone="primary" aria-busy={action.busy}>
          {t('common.save')}
        </Button>
      }
    >
      {saved.data ? (
        <LanguageFields
          value={value}
          inherited={settings.language}
          hint={t('languages.ownHint')}
          onChange={setChosen}
        />
      ) : (
        <Unloaded query={saved} />
      )}
    </Sheet>
  );
}
