import { BellOff, CircleAlert, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Link } from 'wouter';
import type { InboxView } from '../../../src/schema/inbox.ts';
import type { MessageKind } from '../../../src/schema/settings.ts';
import { useHousehold } from '../api/household.ts';
import { usePages } from '../api/usePages.ts';
import { ChoreSheet } from '../chores/ChoreSheet.tsx';
import { AskedCall } from '../home/calls/AskedCall.tsx';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { PICTURES } from '../pictures/set.ts';
import { reportPath } from '../statistics/path.ts';
import { addDays, dateOf } from '../time/calendar.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { Empty, Unloaded } from '../ui/Notices.tsx';
import { Section } from '../ui/Page.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { ShowOlder } from '../ui/ShowOlder.tsx';
import { Focus } from './Focus.tsx';
import { Mailroom } from './Mailroom.tsx';
import { useReading } from './useReading.ts';

type Message = InboxView['messages'][number];

const PAGE_SIZE = 30;
const WHY_ICONS = { waiting: Hourglass, sent: CircleAlert, stale: BellOff, muted: BellOff };
const KIND_PICTURES: Partial<Record<MessageKind, string>> = {
  morning_summary: PICTURES.sun,
  pause_request: PICTURES.beach_with_umbrella,
  pause_answered: PICTURES.beach_with_umbrella,
  reward_request: PICTURES.wrapped_gift,
  reward_answered: PICTURES.wrapped_gift,
  points_changed: PICTURES.coin,
  goal_won: PICTURES.trophy,
  weekly_report: PICTURES.bar_chart,
  lights_off: PICTURES.light_bulb,
  appliance_done: PICTURES.basket,
  confirm_call: PICTURES.house_with_garden,
  call_failed: PICTURES.electric_plug,
};
/** Where a message that is about no chore leads. */
const KIND_PATHS: Partial<Record<MessageKind, string>> = {
  reward_request: '/',
  reward_answered: '/rewards',
  points_changed: '/rewards',
  goal_won: '/goals',
  lights_off: '/home',
  call_failed: '/home',
};

export function InboxScreen(): ReactNode {
  const t = useTranslations('inbox');
  const { api, me } = useHousehold();
  const words = useTimeWords();
  const pages = usePages(['inbox'], (before) => api('get_inbox', { member: me.id, before, limit: PAGE_SIZE }));
  const inbox = pages.data?.pages[0];
  const newFrom = useReading(inbox);

  const days = new Map<string, Message[]>();
  for (const message of pages.data?.pages.flatMap((page) => page.messages) ?? []) {
    const date = dateOf(words.local(message.raised_at));
    days.set(date, [...(days.get(date) ?? []), message]);
  }

  return (
    <Mailroom side="inbox">
      <div className="inbox">
        {inbox ? <Focus inbox={inbox} /> : <Unloaded query={pages} />}
        {inbox && days.size === 0 && <Empty emoji={PICTURES.envelope} title={t('empty')} text={t('emptyText')} />}
        {[...days].map(([date, messages]) => (
          <Section key={date} title={words.day(date)}>
            <ul className="card rows">
              {messages.map((message) => (
                <MessageRow key={message.number} message={message} isNew={message.number >= newFrom} />
              ))}
            </ul>
          </Section>
        ))}
        <ShowOlder pages={pages} />
      </div>
    </Mailroom>
  );
}

function MessageRow({ message, isNew }: { message: Message; isNew: boolean }): ReactNode {
  const t = useTranslations();
  const household = useHousehold();
  const words = useTimeWords();
  const { show } = useSheets();
  const chore = message.chore ? household.chore(message.chore) : undefined;
  // A report is raised on the Monday after its week.
  const path =
    message.kind === 'weekly_report'
      ? reportPath({ date: addDays(words.local(message.raised_at), -1) })
      : KIND_PATHS[message.kind];
  const WhyIcon = WHY_ICONS[message.status];
  const asks = message.calls.length > 0;

  const body = (
    <>
      <span className="meta">
        <span>{t(`messages.kinds.${message.kind}`)}</span>
        <time dateTime={message.raised_at}>{words.clock(words.local(message.raised_at))}</time>
        {isNew && <span className="new">{t('inbox.new')}</span>}
      </span>
      {!asks && <span className="message-text">{message.text}</span>}
      {message.calls.map((asked) => (
        <AskedCall key={asked.call} asked={asked} />
      ))}
      {message.why && !(asks && message.status === 'stale') && (
        <span className="message-why" data-status={message.status}>
          <WhyIcon />
          {message.why}
        </span>
      )}
    </>
  );
  return (
    <li className="row message">
      <ChoreTile chore={chore ?? { name: '', picture: KIND_PICTURES[message.kind] ?? PICTURES.bell }} />
      {chore && (
        <button type="button" className="row-main" onClick={() => show(<ChoreSheet choreId={chore.id} />)}>
          {body}
        </button>
      )}
      {!chore && path && (
        <Link href={path} className="row-main">
          {body}
        </Link>
      )}
      {!chore && !path && <div className="grow">{body}</div>}
    </li>
  );
}
