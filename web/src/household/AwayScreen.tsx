import { CalendarPlus, Repeat, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useParams } from 'wouter';
import type { BookingView } from '../../../src/schema/availability.ts';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { Face } from '../pictures/Face.tsx';
import { dateOf } from '../time/calendar.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { IconButton } from '../ui/Button.tsx';
import { MenuItem } from '../ui/MenuItem.tsx';
import { Page, Section } from '../ui/Page.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { AwayBookingSheet } from './AwayBookingSheet.tsx';
import { AwayRegularlySheet } from './AwayRegularlySheet.tsx';
import { useAwayText } from './useAwayText.ts';

/** For approvers: what is booked, for everyone or for one member. */
export function AwayScreen(): ReactNode {
  const t = useTranslations('timeAway');
  const { members } = useHousehold();
  const { show } = useSheets();
  const { member: only } = useParams<{ member?: string }>();
  const shown = members.filter(({ id }) => only === undefined || id === only);
  return (
    <Page title={t('title')} back="/household">
      <div className="card rows">
        <MenuItem
          icon={CalendarPlus}
          label={t('book')}
          hint={t('bookHint')}
          onClick={() => show(<AwayBookingSheet who={shown.map(({ id }) => id)} />)}
        />
      </div>
      {shown.map((member) => (
        <Plans key={member.id} member={member} />
      ))}
    </Page>
  );
}

function Plans({ member }: { member: MemberView }): ReactNode {
  const t = useTranslations('timeAway.regular');
  const words = useTimeWords();
  const { show } = useSheets();
  const awayNow = useAwayText(member);
  const { away, away_next: next } = member;
  return (
    <Section title={member.name}>
      <ul className="card rows">
        {awayNow && (
          <li className="row">
            <Face member={member} />
            <span className="row-title grow">{awayNow}</span>
          </li>
        )}
        {member.bookings.map((booking) => (
          <Booked key={`${booking.from} ${booking.chores}`} member={member} booking={booking} />
        ))}
        <li>
          <MenuItem
            icon={Repeat}
            label={t('title')}
            hint={next ? t('next', { when: words.moment(next) }) : t(away ? 'over' : 'none')}
            onClick={() => show(<AwayRegularlySheet member={member} />)}
          />
        </li>
      </ul>
    </Section>
  );
}

function Booked({ member, booking }: { member: MemberView; booking: BookingView }): ReactNode {
  const t = useTranslations('timeAway');
  const format = useFormatter();
  const words = useTimeWords();
  const { api, chore } = useHousehold();
  const toast = useToast();
  const action = useAction(toast);
  const { from, until, chores } = booking;
  const days = until
    ? t('days', { from: words.day(dateOf(from)), until: words.moment(until) })
    : t('from', { from: words.moment(from) });

  async function cancel(): Promise<void> {
    await api('resume', { member: member.id, from });
    const again = { member: member.id, from: booking.begun ? null : from, until, chores };
    toast(t('cancelled'), () => api('pause', again));
  }

  return (
    <li className="row">
      <Face member={member} />
      <span className="grow">
        <span className="row-title">{days}</span>
        {chores && (
          <p className="hint">{t('only', { chores: format.list(chores.map((id) => chore(id)?.name ?? '')) })}</p>
        )}
      </span>
      <IconButton icon={X} label={t('cancel', { name: member.name, days })} onClick={() => action.run(cancel)} />
    </li>
  );
}
