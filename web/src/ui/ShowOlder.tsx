import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Pages } from '../api/usePages.ts';
import { Button } from './Button.tsx';

export function ShowOlder({ pages }: { pages: Pages<unknown> }): ReactNode {
  const t = useTranslations('history');
  if (!pages.hasNextPage) return null;
  return (
    <Button aria-busy={pages.isFetchingNextPage} onClick={() => pages.fetchNextPage()}>
      {t('older')}
    </Button>
  );
}
