import { type ReactNode, useEffect, useId, useRef } from 'react';
import { useTranslations } from 'use-intl';
import { Back } from './Back.tsx';
import { InboxLink } from './InboxLink.tsx';

interface Props {
  title: string;
  /** For a page whose `aside` already says where one is. */
  hideTitle?: boolean;
  aside?: ReactNode;
  /** For a page that is no tab: where Back leads when it was opened directly. */
  back?: string;
  children: ReactNode;
}

export function Page({ title, hideTitle, aside, back, children }: Props): ReactNode {
  const t = useTranslations('common');
  const tabTitle = t('pageTitle', { title });
  useEffect(() => {
    document.title = tabTitle;
  }, [tabTitle]);
  // A screen that was opened from the tabs is announced, and Tab goes on inside it.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement?.matches('.tab')) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <main className="page">
      <header className="page-head">
        {back && <Back fallback={back} />}
        <h1 ref={heading} tabIndex={-1} className={hideTitle ? 'unseen' : undefined}>
          {title}
        </h1>
        {aside}
        {!back && <InboxLink />}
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
