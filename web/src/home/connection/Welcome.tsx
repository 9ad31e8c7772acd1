import { type FormEvent, type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useAction } from '../../api/useAction.ts';
import { Picture } from '../../pictures/Picture.tsx';
import { PICTURES } from '../../pictures/set.ts';
import { Button } from '../../ui/Button.tsx';
import { ErrorNote, Unloaded } from '../../ui/Notices.tsx';
import { Section } from '../../ui/Page.tsx';
import { MqttRow } from '../MqttRow.tsx';
import { AccessFields } from './AccessFields.tsx';
import { useConnect, useConnection } from './useConnection.ts';

const PROMISES = [
  { key: 'lights', emoji: PICTURES.light_bulb },
  { key: 'heating', emoji: PICTURES.thermometer },
  { key: 'appliances', emoji: PICTURES.basket },
  { key: 'locks', emoji: PICTURES.key },
] as const;

/** What an admin sees until Home Assistant is connected. */
export function Welcome(): ReactNode {
  const t = useTranslations('home.connect');
  const connection = useConnection();
  return (
    <div className="columns">
      <div>
        <section className="home-welcome stack">
          <h2>{t('welcome')}</h2>
          <ul className="stack">
            {PROMISES.map(({ key, emoji }) => (
              <li key={key}>
                <Picture emoji={emoji} />
                {t(`promises.${key}`)}
              </li>
            ))}
          </ul>
        </section>
      </div>
      <div>
        <Section title={t('title')}>
          {connection.data ? <ConnectForm supervised={connection.data.supervised} /> : <Unloaded query={connection} />}
        </Section>
        <ul className="card rows">
          <MqttRow />
        </ul>
      </div>
    </div>
  );
}

function ConnectForm({ supervised }: { supervised: boolean }): ReactNode {
  const t = useTranslations('home.connect');
  const connect = useConnect();
  const action = useAction();
  const [byAddress, setByAddress] = useState(!supervised);
  const [access, setAccess] = useState({ url: '', token: '' });

  function submit(event: FormEvent): void {
    event.preventDefault();
    void action.run(() => connect(byAddress ? access : {}).then(() => window.scrollTo(0, 0)));
  }

  return (
    <form className="card padded stack" onSubmit={submit}>
      {byAddress ? <AccessFields access={access} onChange={setAccess} /> : <p>{t('supervised')}</p>}
      <ErrorNote text={action.error} />
      <Button type="submit" tone="primary" aria-busy={action.busy}>
        {t(action.busy ? 'checking' : 'submit')}
      </Button>
      {supervised && (
        <Button tone="plain" onClick={() => setByAddress(!byAddress)}>
          {t(byAddress ? 'useThis' : 'useAnother')}
        </Button>
      )}
    </form>
  );
}
