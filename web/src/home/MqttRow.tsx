import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useLocation } from 'wouter';
import { OpeningRow } from './OpeningRow.tsx';

export function MqttRow(): ReactNode {
  const t = useTranslations('home.mqtt');
  const [, navigate] = useLocation();
  return <OpeningRow picture="bar_chart" title={t('title')} text={t('text')} onClick={() => navigate('/mqtt')} />;
}
