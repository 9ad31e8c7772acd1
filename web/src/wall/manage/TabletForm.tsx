import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { TabletView } from '../../../../src/schema/wall.ts';
import { useHousehold } from '../../api/household.ts';
import { Button } from '../../ui/Button.tsx';
import { ConfirmSheet } from '../../ui/ConfirmSheet.tsx';
import { TextField } from '../../ui/Field.tsx';
import { Sheet, useSheets } from '../../ui/Sheet.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { useToast } from '../../ui/Toast.tsx';
import { useSheetAction } from '../../ui/useSheetAction.ts';

export function TabletForm({ tablet }: { tablet: TabletView }): ReactNode {
  const t = useTranslations('wall.tablets');
  const common = useTranslations('common');
  const { api, members } = useHousehold();
  const { show } = useSheets();
  const toast = useToast();
  const action = useSheetAction();
  const { id, name, created_at: _createdAt, paired: _paired, ...rest } = tablet;
  const [settings, setSettings] = useState({ name, ...rest });

  const start = (part: 'morning' | 'afternoon' | 'evening' | 'night'): ReactNode => (
    <TextField
      type="time"
      required
      label={t(`from.${part}`)}
      value={settings[part]}
      onChange={(time) => setSettings({ ...settings, [part]: time })}
    />
  );
  function chooseCards(member: string, one: boolean): void {
    const others = settings.one_card.filter((other) => other !== member);
    setSettings({ ...settings, one_card: one ? [...others, member] : others });
  }
  const confirm = (
    <ConfirmSheet
      title={t('revokeTitle', { name })}
      text={t('revokeText')}
      confirm={t('revoke')}
      onConfirm={() => api('revoke_tablet', { tablet: id }).then(() => toast(t('revoked', { name })))}
    />
  );
  const plain = members.filter(({ role }) => role === 'member');

  return (
    <Sheet
      title={name}
      error={action.error}
      onSubmit={() => action.run(() => api('edit_tablet', { tablet: id, ...settings }))}
      footer={
        <div className="pair">
          <Button onClick={() => show(confirm)}>{t('revoke')}</Button>
          <Button type="submit" tone="primary" aria-busy={action.busy}>
            {common('save')}
          </Button>
        </div>
      }
    >
      <TextField
        label={t('name')}
        required
        maxLength={100}
        value={settings.name}
        onChange={(typed) => setSettings({ ...settings, name: typed })}
      />
      <div className="pair">
        {start('morning')}
        {start('afternoon')}
      </div>
      <div className="pair">
        {start('evening')}
        {start('night')}
      </div>
      <p className="hint">{t('nightHint')}</p>
      {plain.length > 0 && (
        <fieldset className="stack">
          <legend>
            <strong>{t('oneCard')}</strong>
          </legend>
          {plain.map((member) => (
            <Switch
              key={member.id}
              label={member.name}
              checked={settings.one_card.includes(member.id)}
              onChange={(one) => chooseCards(member.id, one)}
            />
          ))}
        </fieldset>
      )}
    </Sheet>
  );
}
