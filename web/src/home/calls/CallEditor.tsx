import { Hand, Zap } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { CallSettings } from '../../../../src/schema/home/calls.ts';
import type { EntitiesView } from '../../../../src/schema/home/home-assistant.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { Fold } from '../../ui/Fold.tsx';
import { ErrorNote } from '../../ui/Notices.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { OnePicker } from '../picker/Pickers.tsx';
import { type Offer, useEntities } from '../picker/useEntities.ts';
import { useForbidden } from '../picker/useForbidden.ts';
import type { CallProps } from './CallFold.tsx';
import './call-editor.css';

type Device = EntitiesView['devices'][number];

function targetsOf(call: CallSettings | null): string[] {
  return [call?.entity ?? []].flat();
}

/** A file or the API can give a call several targets, or any data. The questions here cannot. */
function isSimple(call: CallSettings): boolean {
  return targetsOf(call).length === 1 && Object.keys(call.data ?? {}).length === 0;
}

function useServiceWords(): (service: string) => string {
  const t = useTranslations('home.call');
  return (service) => {
    const [domain, verb = ''] = service.split('.');
    const isRun = verb === 'turn_on' && (domain === 'script' || domain === 'scene');
    return t('service', { verb: isRun ? 'trigger' : verb, service });
  };
}

export function CallEditor({ of, call, onChange }: CallProps): ReactNode {
  const t = useTranslations('home.call');
  const format = useFormatter();
  const sayService = useServiceWords();
  const [wanted, setWanted] = useState(call !== null);
  const offer = useEntities('devices', { enabled: wanted || call !== null });
  const devices = format.list(targetsOf(call).map(offer.nameOf));
  const answer = call ? t('answer', { service: sayService(call.service), devices }) : t('none');

  function want(on: boolean): void {
    setWanted(on);
    if (!on) onChange(null);
  }

  return (
    <Fold label={t('title')} answer={answer}>
      <Switch label={t('switch', { of })} checked={wanted || call !== null} onChange={want} />
      {call && !isSimple(call) ? (
        <>
          <p className="callout">
            {t('custom', { answer })}
            {call.data && <span className="hint">{JSON.stringify(call.data)}</span>}
          </p>
          <Button onClick={() => onChange(null)}>{t('replace')}</Button>
        </>
      ) : (
        (wanted || call) && <Questions offer={offer} call={call} onChange={onChange} />
      )}
    </Fold>
  );
}

function Questions({ offer, call, onChange }: Omit<CallProps, 'of'> & { offer: Offer<Device> }): ReactNode {
  const t = useTranslations('home');
  const sayService = useServiceWords();
  const forbidden = useForbidden();
  const [entity = null] = targetsOf(call);
  const device = offer.find(entity);

  return (
    <>
      <OnePicker<Device>
        label={t('call.device')}
        none={t('call.noDevices')}
        offer={offer}
        remark={forbidden}
        chosen={entity}
        onChange={({ entity: chosen, services: [service] }) => service && onChange({ service, entity: chosen })}
      />
      {call && entity && (
        <Choice
          layout="chips"
          label={t('call.what')}
          options={[...new Set([...(device?.services ?? []), call.service])].map((value) => ({
            value,
            label: sayService(value),
          }))}
          value={call.service}
          onChange={(service) => onChange({ service, entity })}
        />
      )}
      {call && device?.services.includes(call.service) && <TierNote device={device} />}
    </>
  );
}

function TierNote({ device: { tier, forbidden } }: { device: Device }): ReactNode {
  const t = useTranslations('home.call.tiers');
  if (tier === 'never') return <ErrorNote text={forbidden?.sentence} />;
  const Icon = tier === 'auto' ? Zap : Hand;
  return (
    <p className="callout call-tier" role="status">
      <Icon />
      <span>
        <strong>{t(`${tier}.title`)}</strong>
        <span className="hint">{t(`${tier}.text`)}</span>
      </span>
    </p>
  );
}
