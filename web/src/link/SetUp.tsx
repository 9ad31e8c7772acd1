import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import type { HomeKind, SessionView } from '../../../src/schema/accounts.ts';
import { LONGEST_NAME } from '../../../src/schema/sizes.ts';
import { api } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { useStarters } from '../api/useStarters.ts';
import { FileOffer, useChosenFile } from '../importing/FileOffer.tsx';
import { Import } from '../importing/Import.tsx';
import { showIn } from '../language/current.ts';
import { LanguageField } from '../language/LanguageFields.tsx';
import { freshLooks } from '../pictures/LooksPicker.tsx';
import { Credentials, type Login } from '../sign-in/Credentials.tsx';
import { Doorstep } from '../sign-in/Doorstep.tsx';
import { TimeZoneField } from '../time/TimeZoneField.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { TextField } from '../ui/Field.tsx';
import { Unloaded } from '../ui/Notices.tsx';
import { HomeKinds } from './HomeKinds.tsx';
import { newResident, type Resident, ResidentField, Residents } from './Residents.tsx';
import { Starters } from './Starters.tsx';
import './link.css';

const STEPS = ['home', 'you', 'others', 'starters'] as const;

export function SetUp({
  secret,
  onDone,
}: {
  secret: string;
  onDone(session: SessionView, path?: string): void;
}): ReactNode {
  const t = useTranslations('setUp');
  const language = useLocale();
  const action = useAction();
  const [index, setIndex] = useState(0);
  const [kind, setKind] = useState<HomeKind>('family');
  const [name, setName] = useState('');
  const [timeZone, setTimeZone] = useState(Intl.DateTimeFormat().resolvedOptions().timeZone);
  const [admin, setAdmin] = useState(() => freshLooks([]));
  const [typed, setTyped] = useState<Partial<Login>>({});
  const [others, setOthers] = useState<Resident[]>(() => [newResident(admin, [])]);
  const [declined, setDeclined] = useState<string[]>([]);
  const starters = useStarters(timeZone);
  const [chosen, choose] = useChosenFile();

  const step = STEPS[index] ?? 'home';
  const last = index === STEPS.length - 1;
  const login = { username: admin.name.slice(0, 64), password: '', ...typed };
  const offered = starters.data?.filter((starter) => starter.offered.includes(kind));

  async function finish(): Promise<void> {
    const session = await api('set_up', {
      secret,
      ...login,
      kind,
      name: name.trim() || t('home.defaultName'),
      time_zone: timeZone,
      language,
      admin,
      members: others.filter((other) => other.name.trim()).map(({ key: _, ...resident }) => resident),
      starters: offered?.map(({ key }) => key).filter((key) => !declined.includes(key)) ?? [],
    });
    onDone(session);
  }

  if (chosen) {
    const moveIn = (session: SessionView): void => onDone(session, '/moved-in');
    return <Import key={chosen.key} file={chosen.file} {...{ secret, timeZone }} onFile={choose} onDone={moveIn} />;
  }

  const progress = (
    <div className="steps">
      <IconButton icon={ArrowLeft} label={t('back')} onClick={() => setIndex(index - 1)} />
      <progress value={index + 1} max={STEPS.length} aria-label={t('step', { step: index + 1, of: STEPS.length })} />
    </div>
  );

  return (
    <Doorstep
      key={step}
      title={t(`${step}.title`)}
      text={t(`${step}.text`)}
      top={index > 0 ? progress : undefined}
      error={last ? action.error : undefined}
      onSubmit={() => (last ? action.run(finish) : setIndex(index + 1))}
      footer={
        <>
          <Button type="submit" tone="primary" aria-busy={action.busy}>
            {t(last ? 'finish' : 'next')}
          </Button>
          {step === 'home' && <FileOffer onFile={choose} />}
        </>
      }
    >
      {step === 'home' && (
        <>
          <HomeKinds value={kind} onChange={setKind} />
          <TextField
            label={t('home.name')}
            placeholder={t('home.defaultName')}
            maxLength={LONGEST_NAME}
            value={name}
            onChange={setName}
          />
          <TimeZoneField value={timeZone} onChange={setTimeZone} />
          <LanguageField value={language} onChange={showIn} />
        </>
      )}
      {step === 'you' && (
        <>
          <ResidentField
            required
            label={t('you.name')}
            value={admin}
            onChange={(change) => setAdmin({ ...admin, ...change })}
          />
          <Credentials choosing value={login} onChange={(change) => setTyped({ ...typed, ...change })} />
        </>
      )}
      {step === 'others' && <Residents kind={kind} admin={admin} value={others} onChange={setOthers} />}
      {step === 'starters' &&
        (offered ? (
          <Starters starters={offered} declined={declined} onChange={setDeclined} />
        ) : (
          <Unloaded query={starters} />
        ))}
    </Doorstep>
  );
}
