import { CalendarPlus, Repeat, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useParams } from 'wouter';
import type { BookingView } from '../../../src/schema/availability.ts';
import type { MemberView } from '../../../src/schema/views.ts';
import { useHousehold } from '../api/household.ts';
import { useAction } from '../api/useAction.ts';
import { ChoreTile } from '../pictures/ChoreTile.tsx';
import { Face } from '../pictures/Face.tsx';
import { PICTURES } from '../pictures/set.ts';
import { useTimeWords } from '../time/useTimeWords.ts';
import { IconButton } from '../ui/Button.tsx';
import { MenuItem } from '../ui/MenuItem.tsx';
import { Page, Section } from '../ui/Page.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { useToast } from '../ui/Toast.tsx';
import { AwayBookingSheet } from './AwayBookingSheet.tsx';
import { AwayRegularlySheet } from './AwayRegularlySheet.tsx';
import { useAwayText, useDaysText } from './useAwayText.ts';

interface Plan {
  key: string;
  booking: BookingView;
  members: MemberView[];
}

/** The same days for several members are one plan, and are cancelled as one. */
function plansOf(members: MemberView[]): Plan[] {
  const plans = new Map<string, Plan>();
  for (const member of members) {
    for (const booking of member.bookings) {
      const key = `${booking.from} ${booking.until} ${booking.chores}`;
      plans.set(key, { key, booking, members: [...(plans.get(key)?.members ?? []), member] });
    }
  }
  return [...plans.values()].sort((a, b) => a.key.localeCompare(b.key));
}

/** A holiday that several are on now. Siblings at their other home are on none. */
function underWay(members: MemberView[], today: string): Plan[] {
  const away = members.filter(({ paused }) => paused);
  return [...new Set(away.map(({ paused_until }) => paused_until))]
    .map((until) => ({
      key: `now ${until}`,
      booking: { from: today, until, chores: null, begun: true },
      members: away.filter(({ paused_until }) => paused_until === until),
    }))
    .filter((plan) => plan.members.length > 1 && plan.members.some((member) => !member.away));
}

/** For approvers: what is booked, for everyone or for one member. */
export function AwayScreen(): ReactNode {
  const t = useTranslations('timeAway');
  const { board, members } = useHousehold();
  const { show } = useSheets();
  const { member: only } = useParams<{ member?: string }>();
  const shown = members.filter(({ id }) => only === undefined || id === only);
  const plans = plansOf(shown);
  const joint = [...underWay(shown, board.today), ...plans.filter((plan) => plan.members.length > 1)];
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
      {joint.length > 0 && (
        <Section title={t('together')}>
          <ul className="card rows">
            {joint.map((plan) => (
              <Booked key={plan.key} plan={plan} />
            ))}
          </ul>
        </Section>
      )}
      {shown.map((member) => (
        <Plans
          key={member.id}
          member={member}
          plans={plans.filter((plan) => !joint.includes(plan) && plan.members.includes(member))}
        />
      ))}
    </Page>
  );
}

function Plans({ member, plans }: { member: MemberView; plans: Plan[] }): ReactNode {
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
        {plans.map((plan) => (
          <Booked key={plan.key} plan={plan} />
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

function Booked({ plan: { booking, members } }: { plan: Plan }): ReactNode {
  const t = useTranslations('timeAway');
  const format = useFormatter();
  const { api, chore, members: everyone } = useHousehold();
  const toast = useToast();
  const action = useAction(toast);
  const { from, until, chores } = booking;
  const days = useDaysText()(from, until);
  const [first, second] = members;
  const name =
    second && members.length === everyone.length ? t('everyone') : format.list(members.map(({ name }) => name));

  async function cancel(): Promise<void> {
    const holiday = { members: members.map(({ id }) => id), from, until, chores };
    await api('cancel_holiday', holiday);
    toast(t('cancelled'), () => api('book_holiday', holiday));
  }

  return (
    <li className="row">
      {first && !second ? (
        <Face member={first} />
      ) : (
        <ChoreTile chore={{ name: '', picture: PICTURES.beach_with_umbrella }} />
      )}
      <span className="grow">
        <span className="row-title">{days}</span>
        {second && <p className="hint">{name}</p>}
        {chores && (
          <p className="hint">{t('only', { chores: format.list(chores.map((id) => chore(id)?.name ?? '')) })}</p>
        )}
      </span>
      <IconButton icon={X} label={t('cancel', { name, days })} onClick={() => action.run(cancel)} />
    </li>
  );
}
