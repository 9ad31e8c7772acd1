import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { SessionView } from '../../../src/schema/accounts.ts';
import type { ImportChoices } from '../../../src/schema/importing.ts';
import { Doorstep } from '../sign-in/Doorstep.tsx';
import { TimeZoneField } from '../time/TimeZoneField.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { Choice } from '../ui/Choice.tsx';
import { ErrorNote } from '../ui/Notices.tsx';
import { Confirm } from './Confirm.tsx';
import { Contents } from './Contents.tsx';
import { FileDrop } from './FileDrop.tsx';
import { usePreview } from './usePreview.ts';
import { Working } from './Working.tsx';

interface Props {
  secret: string;
  file: File;
  /** For a file that names none. */
  timeZone: string;
  /** Another file, or none to go back. */
  onFile(file: File | undefined): void;
  onDone(session: SessionView): void;
}

export function Import({ secret, file, timeZone, onFile, onDone }: Props): ReactNode {
  const t = useTranslations('importing');
  const steps = useTranslations('setUp');
  const [choices, setChoices] = useState<ImportChoices>({ fallback_time_zone: timeZone });
  const [isConfirming, setConfirming] = useState(false);
  const [part, setPart] = useState<string>();
  const { preview, progress, error } = usePreview(secret, file, choices);
  const household = preview?.household;

  const back = (onClick: () => void): ReactNode => (
    <div className="steps">
      <IconButton icon={ArrowLeft} label={steps('back')} onClick={onClick} />
    </div>
  );
  const leave = back(() => (choices.part ? setChoices({ fallback_time_zone: timeZone }) : onFile(undefined)));
  const next = (
    <Button type="submit" tone="primary" aria-busy={progress !== undefined}>
      {steps('next')}
    </Button>
  );

  if (household && isConfirming) {
    return <Confirm {...{ secret, file, choices, household, onDone }} top={back(() => setConfirming(false))} />;
  }
  if (household) {
    return (
      <Doorstep
        key="household"
        title={household.name}
        text={`${household.summary} ${t('notYet')}`}
        top={leave}
        onSubmit={() => setConfirming(progress === undefined)}
        footer={next}
      >
        {!household.keeps_time_zone && (
          <TimeZoneField
            value={choices.time_zone ?? household.time_zone}
            onChange={(time_zone) => setChoices({ ...choices, time_zone })}
          />
        )}
        {progress ? <Working {...progress} /> : <Contents household={household} />}
      </Doorstep>
    );
  }
  if (preview && !progress) {
    const chosen = part ?? preview.parts[0]?.id;
    const options = preview.parts.map(({ id, name }) => ({ value: id, label: name || id }));
    return (
      <Doorstep
        title={t('which')}
        text={file.name}
        top={leave}
        onSubmit={() => setChoices({ ...choices, part: chosen })}
        footer={next}
      >
        <Choice hideLabel label={t('which')} options={options} value={chosen} onChange={setPart} />
      </Doorstep>
    );
  }
  return (
    <Doorstep title={t(error ? 'refused' : 'title')} text={file.name} top={leave}>
      {progress && <Working {...progress} />}
      <ErrorNote text={error} />
      {error && <FileDrop label={t('another')} onFile={onFile} />}
    </Doorstep>
  );
}
