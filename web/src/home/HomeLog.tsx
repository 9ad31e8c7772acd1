import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { HomeLog as LogPage } from '../../../src/schema/home/home-assistant.ts';
import { useHousehold } from '../api/household.ts';
import { usePages } from '../api/usePages.ts';
import { dateOf } from '../time/calendar.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { Unloaded } from '../ui/Notices.tsx';
import { Section } from '../ui/Page.tsx';
import { ShowOlder } from '../ui/ShowOlder.tsx';

type Entry = LogPage['entries'][number];

const PAGE_SIZE = 20;
const DEEDS = ['call_ended', 'cycle_finished'];

export function HomeLog(): ReactNode {
  const t = useTranslations('home.log');
  const { api } = useHousehold();
  const words = useTimeWords();
  const pages = usePages(['home_log'], (before) => api('list_home_log', { before, limit: PAGE_SIZE }));

  const days = new Map<string, Entry[]>();
  for (const entry of pages.data?.pages.flatMap((page) => page.entries) ?? []) {
    const date = dateOf(words.local(entry.at));
    days.set(date, [...(days.get(date) ?? []), entry]);
  }

  return (
    <Section title={t('title')}>
      {pages.data ? (
        <div className="card padded stack home-log">
          {days.size === 0 && <p className="hint">{t('empty')}</p>}
          {[...days].map(([date, entries]) => (
            <div key={date}>
              <h3>{words.day(date)}</h3>
              <ol>
                {entries.map(({ sequence, at, type, sentence, trouble }) => (
                  <li key={sequence} data-look={trouble ? 'trouble' : DEEDS.includes(type) ? 'done' : undefined}>
                    <time dateTime={at}>{words.clock(words.local(at))}</time>
                    <p>{sentence}</p>
                  </li>
                ))}
              </ol>
            </div>
          ))}
        </div>
      ) : (
        <Unloaded query={pages} />
      )}
      <ShowOlder pages={pages} />
    </Section>
  );
}
