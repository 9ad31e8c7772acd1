import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { ProgressBar } from '../ui/ProgressBar.tsx';
import type { Progress } from './send.ts';

export function Working({ stage, done }: Progress): ReactNode {
  const label = useTranslations('importing')('stage', { stage });
  return (
    <div className="card padded import-working">
      <p role="status">{label}</p>
      <ProgressBar label={label} value={Math.round(done * 100)} max={100} />
    </div>
  );
}
