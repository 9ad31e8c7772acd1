import { useTranslations } from 'use-intl';
import type { DeviceView } from '../../../../src/schema/home/home-assistant.ts';
import type { Remark } from './Pickers.tsx';

/** Rules out a device that the gate would refuse, and says why in a few words. */
export function useForbidden(): (device: DeviceView) => Remark | undefined {
  const t = useTranslations('home.picker.forbidden');
  return ({ forbidden }) => (forbidden ? { note: t(forbidden.why), barred: true } : undefined);
}
