import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { useTranslations } from 'use-intl';
import { useLocation } from 'wouter';
import { IconButton } from './Button.tsx';

const LENGTH_AT_START = window.history.length;

function cameFromTheApp(): boolean {
  // Older browsers can only tell that the history has grown.
  return window.navigation?.canGoBack ?? window.history.length > LENGTH_AT_START;
}

/** Goes back the way the reader came, but never out of the app. */
export function Back({ fallback }: { fallback: string }): ReactNode {
  const t = useTranslations('common');
  const [, navigate] = useLocation();
  // These pages are often opened from far down another.
  useEffect(() => {
    window.scrollTo(0, 0);
  }, []);
  const back = (): void => (cameFromTheApp() ? window.history.back() : navigate(fallback, { replace: true }));
  return <IconButton icon={ArrowLeft} label={t('back')} onClick={back} />;
}
