import { type ReactNode, useEffect, useId } from 'react';
import { useTranslations } from 'use-intl';

export function Page({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }): ReactNode {
  const t = useTranslations('common');
  const tabTitle = t('pageTitle', { title });
  useEffect(() => {
    document.title = tabTitle;
  }, [tabTitle]);
  return (
    <main className="page">
      <header className="page-head">
        <h1>{title}</h1>
        {aside}
      </header>
      {children}
    </main>
  );
}

export function Section({ title, count, children }: { title: string; count?: number; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section className="section" aria-labelledby={id}>
      <div className="section-head">
        <h2 id={id}>{title}</h2>
        {count ? <span className="count">{count}</span> : null}
      </div>
      {children}
    </section>
  );
}
