import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { PairingView } from '../../../../src/schema/wall.ts';
import { useHousehold } from '../../api/household.ts';
import { useAction } from '../../api/useAction.ts';
import { PICTURES } from '../../pictures/set.ts';
import { Button } from '../../ui/Button.tsx';
import { CopyField } from '../../ui/CopyField.tsx';
import { TextField } from '../../ui/Field.tsx';
import { Empty } from '../../ui/Notices.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { useTablets } from './useTablets.ts';
import './pairing.css';

export function PairingSheet(): ReactNode {
  const t = useTranslations('wall.tablets');
  const { api, now } = useHousehold();
  const action = useAction();
  const tablets = useTablets();
  const [name, setName] = useState(t('usualName'));
  const [pairing, setPairing] = useState<PairingView>();

  if (tablets.data?.some(({ id, paired }) => paired && id === pairing?.tablet)) {
    return (
      <Sheet title={t('add')}>
        <Empty emoji={PICTURES.party_popper} title={t('isPaired')} text={t('pinNext')} />
      </Sheet>
    );
  }
  if (pairing && now < Date.parse(pairing.expires_at)) {
    return (
      <Sheet title={t('add')}>
        <CopyField label={t('open')} value={new URL(pairing.url ?? '#/wall', window.location.href).href} />
        <p>{t('type')}</p>
        <p className="pairing-code">{pairing.code}</p>
        <p className="hint centred">{t('lasts')}</p>
      </Sheet>
    );
  }
  return (
    <Sheet
      title={t('add')}
      error={action.error ?? (pairing && t('expired'))}
      onSubmit={() => action.run(async () => setPairing(await api('add_tablet', { name })))}
      footer={
        <Button type="submit" tone="primary" aria-busy={action.busy}>
          {t('getCode')}
        </Button>
      }
    >
      <TextField label={t('name')} required maxLength={100} value={name} onChange={setName} />
    </Sheet>
  );
}
