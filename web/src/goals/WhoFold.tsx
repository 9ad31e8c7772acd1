import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { FacePicker } from '../pictures/FacePicker.tsx';
import { Fold } from '../ui/Fold.tsx';
import { Switch } from '../ui/Switch.tsx';
import { type Editing, toggledOrNull } from './draft.ts';

interface Props {
  members: string[] | null;
  onChange(members: string[] | null): void;
}

export function Players({ members: chosen, onChange }: Props): ReactNode {
  const t = useTranslations('goals.editor');
  const { board, usesPoints } = useHousehold();
  return (
    <>
      <FacePicker
        label={t('who')}
        members={board.members.filter(({ id, removed }) => (!removed && usesPoints(id)) || chosen?.includes(id))}
        chosen={chosen ?? []}
        onTap={(id) => onChange(toggledOrNull(chosen, id))}
      />
      <p className="hint">{t('whoHint')}</p>
    </>
  );
}

export function WhoFold({ settings: { members, together }, set }: Editing): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const { member } = useHousehold();
  const who = members ? format.list(members.map((id) => member(id).name)) : t('common.everyone');
  return (
    <Fold label={t('goals.editor.who')} answer={together ? t('goals.editor.whoTogether', { who }) : who}>
      <Players members={members} onChange={(members) => set({ members })} />
      <Switch
        label={t('goals.together')}
        hint={t('goals.editor.togetherHint')}
        checked={together}
        onChange={(together) => set({ together })}
      />
    </Fold>
  );
}
