import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { LedgerPage } from '../../../src/schema/point-views.ts';
import { useHousehold } from '../api/household.ts';
import { usePages } from '../api/usePages.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { Face } from '../pictures/Face.tsx';
import { PICTURES } from '../pictures/set.ts';
import { dateOf } from '../time/calendar.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { ConfirmSheet } from '../ui/ConfirmSheet.tsx';
import { Empty, Unloaded } from '../ui/Notices.tsx';
import { Section } from '../ui/Page.tsx';
import { Sheet, useSheets } from '../ui/Sheet.tsx';
import { ShowOlder } from '../ui/ShowOlder.tsx';
import { useToast } from '../ui/Toast.tsx';
import { useAmountWords } from '../ui/useAmountWords.ts';
import { USUAL_PICTURES } from './PresetRow.tsx';
import './rewards.css';

type Row = LedgerPage['entries'][number];

const SOURCE_PICTURES: Record<Row['source'], string> = {
  opening: PICTURES.money_bag,
  chore: PICTURES.sparkles,
  missed_penalty: PICTURES.alarm_clock,
  manual: PICTURES.pencil,
  ...USUAL_PICTURES,
  reward: PICTURES.wrapped_gift,
  payout: PICTURES.coin,
  prize: PICTURES.trophy,
};

export function LedgerSheet({ memberId }: { memberId: string }): ReactNode {
  const t = useTranslations('rewards.ledger');
  const household = useHousehold();
  const words = useAmountWords();
  const times = useTimeWords();
  const member = household.member(memberId);
  const pages = usePages(['ledger', memberId], (before) => household.api('list_ledger', { member: memberId, before }));
  const entries = pages.data?.pages.flatMap((page) => page.entries);
  const days = new Map<string, Row[]>();
  for (const entry of entries ?? []) {
    const date = dateOf(times.local(entry.at));
    days.set(date, [...(days.get(date) ?? []), entry]);
  }

  return (
    <Sheet title={words.say(member.points)} subtitle={member.name} figure={<Face member={member} />}>
      {!entries && <Unloaded query={pages} />}
      {entries?.length === 0 && <Empty emoji={words.picture} title={t('empty')} />}
      {[...days].map(([date, rows]) => (
        <Section key={date} title={times.day(date)}>
          <ul className="card rows">
            {rows.map((entry) => (
              <Entry key={entry.key} entry={entry} />
            ))}
          </ul>
        </Section>
      ))}
      <ShowOlder pages={pages} />
    </Sheet>
  );
}

function Entry({ entry }: { entry: Row }): ReactNode {
  const t = useTranslations();
  const { api, board, isApprover } = useHousehold();
  const words = useAmountWords();
  const { show } = useSheets();
  const toast = useToast();
  const { key, amount, balance, source, sentence } = entry;
  const chore = source === 'chore' ? board.chores.find(({ name }) => name === sentence) : undefined;
  const what = <span className="entry-what">{sentence}</span>;
  const after = <span>{t('rewards.ledger.after', { amount: words.figure(balance) })}</span>;

  function askToReverse(): void {
    show(
      <ConfirmSheet
        title={t('rewards.ledger.reverseTitle')}
        text={t('rewards.ledger.reverseText', {
          entry: sentence,
          amount: words.signed(-amount),
          free: String(amount === 0),
        })}
        confirm={t('rewards.ledger.reverseConfirm')}
        onConfirm={() => api('reverse', { entry: key }).then(() => toast(t('common.undone')))}
      />,
    );
  }

  return (
    <li className="row entry" data-reversed={entry.reversed}>
      <ChoreTile chore={chore ?? { name: sentence, picture: SOURCE_PICTURES[source] }} />
      {isApprover && entry.can_reverse ? (
        <button type="button" className="row-main" onClick={askToReverse}>
          {what}
          <span className="meta">
            {after}
            <span className="entry-reverse">
              <Undo2 />
              {t('rewards.ledger.reverseShort')}
            </span>
          </span>
        </button>
      ) : (
        <p className="grow">
          {what}
          <span className="meta">{after}</span>
        </p>
      )}
      <strong className="amount" data-gain={amount > 0}>
        {words.signed(amount)}
      </strong>
    </li>
  );
}
