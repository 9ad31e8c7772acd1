import { KeyRound, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { LONGEST_NAME } from '../../../src/schema/sizes.ts';
import type { WebhookView } from '../../../src/schema/webhooks.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { Button } from '../ui/Button.tsx';
import { ConfirmSheet } from '../ui/ConfirmSheet.tsx';
import { CopyField } from '../ui/CopyField.tsx';
import { TextField } from '../ui/Field.tsx';
import { MenuItem } from '../ui/MenuItem.tsx';
import { Sheet, useSheets } from '../ui/Sheet.tsx';
import { Switch } from '../ui/Switch.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';

type Events = WebhookView['events'];

const OF_CHORES = ['work', 'late', 'helping', 'away'] as const;
const OF_POINTS = ['points', 'goals'] as const;
const KINDS: Events = [...OF_CHORES, ...OF_POINTS, 'changes'];

export function WebhookSheet({ webhook }: { webhook?: WebhookView }): ReactNode {
  const t = useTranslations('webhooks');
  const { api } = useHousehold();
  const { show, close } = useSheets();
  const action = useAction();
  const [name, setName] = useState(webhook?.name ?? '');
  const [url, setUrl] = useState(webhook?.url ?? '');
  const [events, setEvents] = useState<Events>(webhook?.events ?? ['work', 'late']);

  function showSecret({ secret }: { secret: string }): void {
    show(
      <Sheet title={name}>
        <CopyField label={t('secret')} hint={t('secretHint')} value={secret} />
      </Sheet>,
    );
  }

  function save(): Promise<void> {
    if (!webhook) return api('add_webhook', { name, url, events }).then(showSecret);
    return api('edit_webhook', { webhook: webhook.id, name, url, events }).then(close);
  }

  function confirmRemoval({ id, name }: WebhookView): void {
    show(
      <ConfirmSheet
        title={t('removeTitle', { name })}
        text={t('removeText')}
        confirm={t('remove')}
        onConfirm={() => api('remove_webhook', { webhook: id })}
      />,
    );
  }

  return (
    <Sheet
      title={webhook?.name ?? t('add')}
      error={events.length === 0 ? t('form.none') : action.error}
      onSubmit={() => events.length > 0 && action.run(save)}
      footer={
        <Button type="submit" tone="primary" aria-busy={action.busy}>
          {t(webhook ? 'form.save' : 'form.add')}
        </Button>
      }
    >
      <TextField
        required
        maxLength={LONGEST_NAME}
        label={t('form.name')}
        placeholder={t('form.example')}
        value={name}
        onChange={setName}
      />
      <TextField
        required
        inputMode="url"
        autoCapitalize="none"
        spellCheck={false}
        maxLength={2000}
        label={t('form.url')}
        hint={t('form.urlHint')}
        value={url}
        onChange={setUrl}
      />
      <EventChoice events={events} onChange={setEvents} />
      {webhook && (
        <div className="card rows">
          <MenuItem
            icon={KeyRound}
            label={t('rotate')}
            hint={t('rotateHint')}
            onClick={() => action.run(() => api('rotate_webhook_secret', { webhook: webhook.id }).then(showSecret))}
          />
          <MenuItem icon={Trash2} label={t('remove')} onClick={() => confirmRemoval(webhook)} />
        </div>
      )}
    </Sheet>
  );
}

function EventChoice({ events, onChange }: { events: Events; onChange(events: Events): void }): ReactNode {
  const t = useTranslations('webhooks.form');
  const kindName = useTranslations('history.kinds');
  const { settings } = useHousehold();
  const { title } = useAmountWords();
  const format = useFormatter();
  const types = events.filter((event) => !KINDS.includes(event));
  const toggle = (kind: Events[number]): { checked: boolean; onChange(checked: boolean): void } => ({
    checked: events.includes(kind),
    onChange: (checked) => onChange(checked ? [...events, kind] : events.filter((event) => event !== kind)),
  });
  return (
    <fieldset className="field">
      <legend>{t('events')}</legend>
      <div>
        {[...OF_CHORES, ...(settings.points ? OF_POINTS : [])].map((kind) => (
          <Switch key={kind} label={kindName(kind, { title })} {...toggle(kind)} />
        ))}
        <Switch label={t('changes')} hint={t('changesHint')} {...toggle('changes')} />
      </div>
      {types.length > 0 && <p className="hint">{t('types', { types: format.list(types) })}</p>}
    </fieldset>
  );
}
