import { Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Link } from 'wouter';
import { useHousehold } from '../api/household.ts';
import { Page } from '../ui/Page.tsx';
import './inbox.css';

const SIDES = ['inbox', 'chat'] as const;

/** The page that the inbox and the chat share. */
export function Mailroom({ side, children }: { side: (typeof SIDES)[number]; children: ReactNode }): ReactNode {
  const t = useTranslations();
  const { me } = useHousehold();
  const aside = (
    <>
      <div className="sides">
        {SIDES.map((key) => (
          <Link key={key} href={`/${key}`} replace aria-current={key === side ? 'page' : undefined}>
            {t(`${key}.title`)}
          </Link>
        ))}
      </div>
      <Link href={`/messages/${me.id}`} className="icon-button" aria-label={t('messages.title')}>
        <Settings />
      </Link>
    </>
  );
  return (
    <div className="mailroom">
      <Page title={t(`${side}.title`)} hideTitle aside={aside} back="/">
        {children}
      </Page>
    </div>
  );
}
