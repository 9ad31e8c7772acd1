import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useErrorText } from '../api/useAction.ts';
import { Picture } from '../pictures/Picture.tsx';
import { PICTURES } from '../pictures/set.ts';
import { Button } from './Button.tsx';

export function ErrorNote({ text }: { text: string | undefined }): ReactNode {
  if (!text) return null;
  return (
    <p className="error-note" role="alert">
      <CircleAlert />
      <span>{text}</span>
    </p>
  );
}

interface EmptyProps {
  emoji: string;
  title: string;
  text?: string;
  children?: ReactNode;
}

export function Empty({ emoji, title, text, children }: EmptyProps): ReactNode {
  return (
    <div className="empty">
      <Picture emoji={emoji} />
      <h2 className="empty-title">{title}</h2>
      {text && <p className="soft">{text}</p>}
      {children}
    </div>
  );
}

/** What stands in for a read that has no answer yet: its outline, or why it failed. */
export function Unloaded({
  query,
  rows = 3,
}: {
  query: { error: unknown; refetch(): unknown };
  rows?: 1 | 3;
}): ReactNode {
  const t = useTranslations('trouble');
  const errorText = useErrorText();
  if (!query.error) {
    return (
      <div className="skeleton" role="status" aria-label={t('loading')}>
        <span />
        {rows > 1 && <span />}
        {rows > 1 && <span />}
      </div>
    );
  }
  return (
    <Empty emoji={PICTURES.electric_plug} title={t('loadFailed')} text={errorText(query.error)}>
      <Button onClick={() => query.refetch()}>{t('retry')}</Button>
    </Empty>
  );
}
