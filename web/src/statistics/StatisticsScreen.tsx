import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Link, useLocation, useParams } from 'wouter';
import type { StatisticsView } from '../../../src/schema/statistics.ts';
import { useHousehold } from '../api/household.ts';
import { HistoryNav } from '../history/HistoryNav.tsx';
import { Picture } from '../pictures/Picture.tsx';
import { PICTURES } from '../pictures/set.ts';
import { addDays } from '../time/calendar.ts';
import { Button } from '../ui/Button.tsx';
import { ChoreFilter } from '../ui/ChoreFilter.tsx';
import { MemberFilter } from '../ui/MemberFilter.tsx';
import { Empty, Unloaded } from '../ui/Notices.tsx';
import { Page } from '../ui/Page.tsx';
import { PillSelect } from '../ui/PillSelect.tsx';
import { Calendar } from './Calendar.tsx';
import { TimeTaken, Trouble } from './ChoreLists.tsx';
import { isBlank } from './outcomes.ts';
import { PointsOverTime } from './PointsOverTime.tsx';
import { reportPath, type Scope, SPANS, scopeIn, statisticsPath } from './path.ts';
import { Stepper } from './Stepper.tsx';
import { Summary } from './Summary.tsx';
import { useStatistics } from './useStatistics.ts';
import { WhoDoes } from './WhoDoes.tsx';
import { WorkOverTime } from './WorkOverTime.tsx';
import './statistics.css';

export function StatisticsScreen(): ReactNode {
  const t = useTranslations('statistics');
  const { today } = useHousehold().board;
  const [, navigate] = useLocation();
  const scope = scopeIn(useParams());
  const { member, chore, span, date = today } = scope;
  const narrow = (changes: Partial<Scope>): void =>
    navigate(statisticsPath({ ...scope, ...changes }), { replace: true });
  const query = useStatistics(scope);
  const view = query.data;

  return (
    <Page title={t('nav.statistics')} aside={<ChoreFilter value={chore} onChange={(chore) => narrow({ chore })} />}>
      <HistoryNav />
      <MemberFilter value={member} onChange={(member) => narrow({ member })} />
      <div className="period">
        <PillSelect
          label={t('span')}
          options={SPANS.map((value) => ({ value, label: t(`spans.${value}`) }))}
          value={span}
          onChange={(span) => narrow({ span, date: undefined })}
        />
        {span !== 'all' && <Stepper span={span} date={date} onChange={(date) => narrow({ date })} />}
      </div>
      {!view && <Unloaded query={query} />}
      {view && (
        <div className="figures" aria-busy={query.isPlaceholderData}>
          {isBlank(view.figures) ? (
            <Empty emoji={PICTURES.bar_chart} title={t('empty', { span })} text={t('emptyText')}>
              {span !== 'all' && <Button onClick={() => narrow({ span: 'all' })}>{t('seeAllTime')}</Button>}
            </Empty>
          ) : (
            <Charts scope={scope} view={view} />
          )}
        </div>
      )}
    </Page>
  );
}

function Charts({ scope, view }: { scope: Scope; view: StatisticsView }): ReactNode {
  const { figures, members, chores, parts } = view;
  const toChore = (chore: string): string => statisticsPath({ ...scope, chore });
  const timeTaken = !scope.chore && <TimeTaken chores={chores} hrefOf={toChore} />;
  const involved = members.filter((one) => !(scope.chore && isBlank(one.figures)));
  return (
    <>
      <div className="figures-top">
        <Summary figures={figures} />
        {!scope.chore && <ReportLink member={scope.member} />}
      </div>
      <div className="columns">
        <div>
          {!scope.member && <WhoDoes members={involved} hrefOf={(member) => statisticsPath({ ...scope, member })} />}
          <Trouble chores={chores} hrefOf={toChore} />
          <WorkOverTime parts={parts} inAll={figures} />
          {scope.member && timeTaken}
        </div>
        <div>
          <Calendar scope={scope} view={view} />
          {figures.points && (
            <PointsOverTime
              points={figures.points}
              parts={parts}
              highest={scope.member ? members[0]?.highest_balance : null}
            />
          )}
          {!scope.member && timeTaken}
        </div>
      </div>
    </>
  );
}

function ReportLink({ member }: Pick<Scope, 'member'>): ReactNode {
  const t = useTranslations('statistics.report');
  const { today } = useHousehold().board;
  // On a Monday, the week worth reading is the one that has just ended.
  const date = addDays(today, -1);
  return (
    <div className="card row">
      <span className="tile">
        <Picture emoji={PICTURES.spiral_calendar} />
      </span>
      <Link href={reportPath({ date, member })} className="row-main">
        <span className="row-title">{t('title')}</span>
        <span className="hint">{t('hint')}</span>
      </Link>
      <ChevronRight className="chevron" />
    </div>
  );
}
