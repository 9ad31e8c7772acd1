import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { ChannelsView, TemplateView } from '../../../src/schema/channel-views.ts';
import { useHousehold } from '../api/household.ts';
import { CopyField } from '../ui/CopyField.tsx';
import { PasswordField, TextField } from '../ui/Field.tsx';
import { Fold } from '../ui/Fold.tsx';
import { SetUpSheet } from './SetUpSheet.tsx';
import { Webhook } from './Webhook.tsx';

const AS_TYPED = { autoComplete: 'off', autoCapitalize: 'off', spellCheck: false };

export function WhatsAppSheet({ whatsapp }: Pick<ChannelsView, 'whatsapp'>): ReactNode {
  const t = useTranslations('channels.whatsapp');
  const { api } = useHousehold();
  const { settings } = whatsapp;
  const [account, setAccount] = useState(settings?.account_sid ?? '');
  const [token, setToken] = useState('');
  const [sender, setSender] = useState(settings?.sender ?? '');
  const [sids, setSids] = useState(settings?.templates ?? {});
  const given = Object.entries(sids).filter(([, sid]) => sid.trim());
  const keepsToken = account.trim() === settings?.account_sid;

  const save = (): Promise<unknown> =>
    api('set_up_whatsapp', {
      account_sid: account,
      auth_token: token || undefined,
      sender,
      templates: Object.fromEntries(given),
    });

  return (
    <SetUpSheet channel="whatsapp" isSetUp={settings !== null} onSave={save}>
      <TextField
        {...AS_TYPED}
        required
        label={t('account')}
        hint={t('accountHint')}
        value={account}
        onChange={setAccount}
      />
      <PasswordField
        required={!keepsToken}
        label={t('token')}
        hint={keepsToken ? t('tokenKept') : undefined}
        autoComplete="new-password"
        value={token}
        onChange={setToken}
      />
      <TextField
        {...AS_TYPED}
        type="tel"
        required
        label={t('sender')}
        hint={t('senderHint')}
        value={sender}
        onChange={setSender}
      />
      <Webhook address={whatsapp.webhook_url} />
      <div className="card">
        <Fold
          label={t('templates')}
          answer={t('templatesSet', { count: given.length, total: whatsapp.templates.length })}
        >
          <p className="hint">{t('templatesText')}</p>
          {whatsapp.templates.map((template) => (
            <Template
              key={template.name}
              template={template}
              sid={sids[template.name] ?? ''}
              onChange={(sid) => setSids({ ...sids, [template.name]: sid })}
            />
          ))}
        </Fold>
      </div>
    </SetUpSheet>
  );
}

interface TemplateProps {
  template: TemplateView;
  sid: string;
  onChange(sid: string): void;
}

function Template({ template, sid, onChange }: TemplateProps): ReactNode {
  const t = useTranslations('channels.whatsapp');
  const name = t(`templateNames.${template.name}`);
  return (
    <section className="stack template">
      <div>
        <h3>{name}</h3>
        <p className="hint">{t('templateType', { type: template.type, approval: String(template.needs_approval) })}</p>
        {template.buttons.map((button) => (
          <p key={button.id} className="hint">
            {t('templateButton', button)}
          </p>
        ))}
      </div>
      <CopyField compact label={t('body', { name })} value={template.body} />
      <TextField {...AS_TYPED} label={t('sid', { name })} value={sid} onChange={onChange} />
    </section>
  );
}
