import { type ComponentProps, type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { OnePicker } from '../picker/Pickers.tsx';
import { useEntities } from '../picker/useEntities.ts';
import { SettingSheet } from './SettingSheet.tsx';

interface Props extends Pick<ComponentProps<typeof SettingSheet>, 'title' | 'picture' | 'about'> {
  saved: string | null;
  save(entity: string | null): Promise<void>;
}

/** For a setting that follows one switch or calendar. */
export function SwitchSheet({ saved, save, ...heading }: Props): ReactNode {
  const t = useTranslations('home');
  const offer = useEntities('switches');
  const [chosen, setChosen] = useState(saved);
  return (
    <SettingSheet
      {...heading}
      ready={chosen !== null}
      onSave={() => save(chosen)}
      removal={
        saved === null ? undefined : { name: offer.nameOf(saved), run: () => save(null), undo: () => save(saved) }
      }
    >
      <OnePicker
        label={t('switchOrCalendar')}
        none={t('noSwitches')}
        offer={offer}
        chosen={chosen}
        onChange={({ entity }) => setChosen(entity)}
      />
    </SettingSheet>
  );
}
