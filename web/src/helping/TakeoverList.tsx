import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { TakeoverOutcome, TakeoverReport } from '../../../src/schema/takeovers.ts';
import { useHousehold } from '../api/household.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { PICTURES } from '../pictures/set.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import type { Look } from '../today/tasks.ts';
import { Button } from '../ui/Button.tsx';
import { Empty } from '../ui/Notices.tsx';

const PAGE_SIZE = 20;
const LOOKS: Partial<Record<TakeoverOutcome, Look>> = { on_time: 'done', late: 'late' };

export function TakeoverList({ entries }: Pick<TakeoverReport, 'entries'>): ReactNode {
  const t = useTranslations();
  const household = useHousehold();
  const words = useTimeWords();
  const [shown, setShown] = useState(PAGE_SIZE);
  if (entries.length === 0) {
    return <Empty emoji={PICTURES.handshake} title={t('helping.none')} text={t('helping.noneText')} />;
  }
  return (
    <>
      <ul className="card rows">
        {entries.slice(0, shown).map(({ id, at, chore, chore_name, taker, owner, exchange, outcome }) => (
          <li key={id} className="row">
            <ChoreTile chore={household.chore(chore) ?? { name: chore_name }} member={household.member(taker)} />
            <p className="grow">
              <span className="row-title clamp">{chore_name}</span>
              <span className="meta">
                <span className="meta-name">
                  {t('helping.entry', {
                    exchange: String(exchange),
                    taker: household.member(taker).name,
                    owner: household.member(owner).name,
                  })}
                </span>
                <span>{words.day(words.local(at))}</span>
                <span data-look={LOOKS[outcome]}>{t(`helping.outcomes.${outcome}`)}</span>
              </span>
            </p>
          </li>
        ))}
      </ul>
      {entries.length > shown && <Button onClick={() => setShown(shown + PAGE_SIZE)}>{t('history.older')}</Button>}
    </>
  );
}
