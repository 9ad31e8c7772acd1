import type { Id } from '../../schema/basics.ts';
import type { WeekSummary } from '../../schema/statistics.ts';
import { sayAmount } from '../amounts.ts';
import { type Reader, sayMember, showsPoints } from '../wording.ts';

type Week = WeekSummary['members'][number];

function sayPoints(reader: Reader, { earned, spent, rewards, goals }: Week): (string | false)[] {
  const { t } = reader.language;
  return [
    earned > 0 && t('report.earned', { amount: sayAmount(reader, earned) }),
    spent > 0 && t('report.spent', { amount: sayAmount(reader, spent) }),
    rewards > 0 && t('report.rewards', { count: rewards }),
    goals > 0 && t('report.goals', { count: goals }),
  ];
}

/** Whether points are mentioned is decided when it is read, since they may have been switched off meanwhile. */
function sayFigures(reader: Reader, week: Week): string {
  const { t } = reader.language;
  const { approved, on_time, missed, member } = week;
  const items = [
    t('report.done', { count: approved }),
    approved > on_time && t('report.late', { count: approved - on_time }),
    missed > 0 && t('report.missed', { count: missed }),
    ...(showsPoints(reader, member) ? sayPoints(reader, week) : []),
  ];
  return items.filter(Boolean).join(', ');
}

/** A line for the whole, then one for each member, in the household's order. `listener` is called "you". */
export function sayWeek(reader: Reader, listener: Id, summary: WeekSummary): string {
  const { household, language } = reader;
  const { t } = language;
  const { member, members, before, trouble } = summary;
  const total = (figure: 'approved' | 'effort'): number => members.reduce((sum, week) => sum + week[figure], 0);
  const effort = total('effort');
  const time =
    effort < 60 ? t('report.minutes', { minutes: effort }) : t('report.hours', { hours: Math.round(effort / 6) / 10 });
  const lead = t('report.lead', {
    from: new Date(summary.from),
    to: new Date(summary.to),
    whose: member === null ? 'household' : member === listener ? 'own' : 'other',
    member: member === null ? '' : sayMember({ household, language }, member),
    count: total('approved'),
  });
  const opening = [
    lead,
    effort > 0 && t('report.effort', { time }),
    before > 0 && t('report.before', { count: before }),
  ];
  const heard = { ...reader, viewer: listener };
  const lines = [
    opening.filter(Boolean).join(' '),
    ...members
      .filter((week) => week.approved > 0 || week.missed > 0 || showsPoints(heard, week.member))
      .map((week) =>
        t('report.line', { member: sayMember({ household, language }, week.member), figures: sayFigures(heard, week) }),
      ),
    trouble && t('report.trouble', { chore: trouble.name, count: trouble.times }),
  ];
  return lines.filter(Boolean).join('\n');
}
