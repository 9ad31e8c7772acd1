import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { EntitiesView } from '../../../../src/schema/home/home-assistant.ts';
import type { Appliance } from '../../../../src/schema/home/settings.ts';
import { NumberField } from '../../ui/Field.tsx';
import { DurationField } from './DurationField.tsx';
import { StatesField } from './StatesField.tsx';

export type Sensor = EntitiesView['sensors'][number];

interface Props {
  appliance: Appliance;
  sensor: Sensor | undefined;
  set(changes: Partial<Appliance>): void;
}

const SILENT = ['unknown', 'unavailable'];

/** How a cycle is recognised. A preset fills all of this in. */
export function ApplianceCycle({ appliance, sensor, set }: Props): ReactNode {
  const t = useTranslations('home.appliance');
  const { above, running = [], finished = [] } = appliance;
  const known = [...(sensor?.options ?? []), ...(sensor ? [sensor.state] : [])].filter((one) => !SILENT.includes(one));
  const complete = Boolean(sensor?.options.length);
  const without = (states: string[], others: string[]): string[] => states.filter((state) => !others.includes(state));
  return (
    <>
      {above === undefined ? (
        <>
          <StatesField
            label={t('running')}
            known={known}
            complete={complete}
            chosen={running}
            onChange={(chosen) => set({ running: chosen, finished: without(finished, chosen) })}
          />
          <StatesField
            label={t('finished')}
            known={known}
            complete={complete}
            chosen={finished}
            onChange={(chosen) => set({ finished: chosen, running: without(running, chosen) })}
          />
        </>
      ) : (
        <>
          <NumberField
            label={t('above')}
            hint={t('aboveHint')}
            step="any"
            value={above}
            onChange={(watts) => set({ above: watts })}
          />
          <DurationField
            label={t('quietFor')}
            hint={t('quietForHint')}
            usual={['1m', '2m', '3m', '5m', '10m', '15m', '20m', '30m', '45m']}
            value={appliance.quiet_for}
            onChange={(quiet_for) => set({ quiet_for })}
          />
        </>
      )}
      <DurationField
        label={t('minRun')}
        usual={['0m', '1m', '5m', '10m', '15m', '20m', '30m', '1h']}
        value={appliance.min_run}
        onChange={(min_run) => set({ min_run })}
      />
    </>
  );
}
