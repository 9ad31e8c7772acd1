import { type ReactNode, useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { SessionView } from '../../../src/schema/accounts.ts';
import type { ImportChoices, ImportedHousehold } from '../../../src/schema/importing.ts';
import { LONGEST_NAME } from '../../../src/schema/sizes.ts';
import { api, Refused } from '../api/client.ts';
import { useAction } from '../api/useAction.ts';
import { Credentials, type Login } from '../sign-in/Credentials.tsx';
import { Doorstep } from '../sign-in/Doorstep.tsx';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { TextField } from '../ui/Field.tsx';
import { type Progress, sendFile } from './send.ts';
import { Working } from './Working.tsx';

/** No member has this name. */
const NEWCOMER = '';

interface Props {
  secret: string;
  file: File;
  choices: ImportChoices;
  household: ImportedHousehold;
  top: ReactNode;
  onDone(session: SessionView): void;
}

export function Confirm({ secret, file, choices, household, top, onDone }: Props): ReactNode {
  const t = useTranslations('importing');
  const steps = useTranslations('setUp');
  const action = useAction();
  const { members } = household;
  const [chosen, setChosen] = useState(members.find(({ role }) => role === 'admin')?.name ?? NEWCOMER);
  const [ownName, setOwnName] = useState('');
  const [typed, setTyped] = useState<Partial<Login>>({});
  const [progress, setProgress] = useState<Progress>();
  const [isStored, setStored] = useState(false);
  const member = chosen === NEWCOMER ? ownName : chosen;
  const login = { username: member.slice(0, 64), password: '', ...typed };
  // The preview before it is long.
  useEffect(() => void window.scrollTo(0, 0), []);

  /** An import turns the link into the member's own. So a second try, after a lost answer or a taken name, only joins. */
  async function confirm(): Promise<void> {
    if ((await api('read_link', { secret })).kind === 'set_up') {
      await sendFile('import_household', { ...choices, member }, { secret, file, onProgress: setProgress })
        .catch((error: unknown) => {
          if (!(error instanceof Refused && error.problem.code === 'link_expired')) throw error;
        })
        .finally(() => setProgress(undefined));
    }
    setStored(true);
    onDone(await api('join', { secret, ...login }));
  }

  const options = [
    ...members.map(({ name }) => ({ value: name, label: name })),
    { value: NEWCOMER, label: t('newcomer') },
  ];
  return (
    <Doorstep
      title={t('who')}
      text={steps('you.text')}
      top={isStored || progress ? <div className="steps import-no-way-back" /> : top}
      error={action.error}
      onSubmit={() => action.run(confirm)}
      footer={
        <Button type="submit" tone="primary" aria-busy={action.busy}>
          {t('confirm')}
        </Button>
      }
    >
      <fieldset className="import-who" disabled={isStored || action.busy}>
        <Choice hideLabel layout="chips" label={t('who')} options={options} value={chosen} onChange={setChosen} />
        {chosen === NEWCOMER && (
          <TextField
            required
            label={steps('you.name')}
            maxLength={LONGEST_NAME}
            value={ownName}
            onChange={setOwnName}
          />
        )}
      </fieldset>
      <Credentials choosing value={login} onChange={(change) => setTyped({ ...typed, ...change })} />
      {progress && <Working {...progress} />}
    </Doorstep>
  );
}
