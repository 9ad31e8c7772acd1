import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useLocation, useParams } from 'wouter';
import type { ReportView } from '../../../src/schema/statistics.ts';
import { useHousehold } from '../api/household.ts';
import { PICTURES } from '../pictures/set.ts';
import { dayIn } from '../shell/segments.ts';
import { MemberFilter } from '../ui/MemberFilter.tsx';
import { Empty, Unloaded } from '../ui/Notices.tsx';
import { Page } from '../ui/Page.tsx';
import { Trouble } from './ChoreLists.tsx';
import { isBlank } from './outcomes.ts';
import { reportPath, type Scope, statisticsPath } from './path.ts';
import { ReportLedger } from './ReportLedger.tsx';
import { ReportMessage } from './ReportMessage.tsx';
import { Stepper } from './Stepper.tsx';
import { Summary } from './Summary.tsx';
import { useFigureWords } from './useFigureWords.ts';
import { WhoDoes } from './WhoDoes.tsx';
import { WorkOverTime } from './WorkOverTime.tsx';
import './statistics.css';

export function ReportScreen(): ReactNode {
  const t = useTranslations('statistics.report');
  const { api, settings, board } = useHousehold();
  const [, navigate] = useLocation();
  const params = useParams<{ date?: string; member?: string }>();
  const asked = { date: dayIn(params.date) ?? board.today, member: params.member };
  const narrow = (changes: Partial<Scope>): void => navigate(reportPath({ ...asked, ...changes }), { replace: true });
  const query = useQuery({
    queryKey: [settings.id, 'report', asked],
    queryFn: () => api('get_report', asked),
    placeholderData: keepPreviousData,
  });
  const report = query.data;

  return (
    <Page title={t('title')} back="/statistics">
      <MemberFilter value={asked.member} onChange={(member) => narrow({ member })} />
      <div className="period">
        <Stepper span="week" date={asked.date} onChange={(date) => narrow({ date })} />
      </div>
      {!report && <Unloaded query={query} />}
      {report && (
        <div className="figures" aria-busy={query.isPlaceholderData}>
          {isBlank(report.figures) ? (
            <>
              <Empty emoji={PICTURES.spiral_calendar} title={t('empty')} />
              <ReportMessage />
            </>
          ) : (
            <Week report={report} member={asked.member} />
          )}
        </div>
      )}
    </Page>
  );
}

function Week({ report, member }: { report: ReportView; member?: string }): ReactNode {
  const t = useTranslations('statistics.report');
  const words = useFigureWords();
  const { today } = useHousehold().board;
  const { from: date, to, figures, before } = report;
  const week = { span: 'week', date, member } as const;
  // Half a week is not measured against a whole one.
  const difference = to >= today ? undefined : figures.approved - before.approved;
  const trend = difference === undefined ? 'open' : difference === 0 ? 'same' : difference > 0 ? 'more' : 'fewer';
  return (
    <>
      <Summary figures={figures}>
        {before.approved > 0 && (
          <p className="hint centred">
            {t(`trend.${trend}`, {
              count: Math.abs(difference ?? 0),
              before: before.approved,
              time: words.time(before.effort),
            })}
          </p>
        )}
      </Summary>
      <div className="columns">
        <div>
          <WhoDoes members={report.members} hrefOf={(member) => statisticsPath({ ...week, member })} />
          <Trouble chores={report.chores} hrefOf={(chore) => statisticsPath({ ...week, chore })} />
        </div>
        <div>
          <WorkOverTime parts={report.parts} inAll={report.figures} />
          <ReportLedger ledger={report.ledger} />
          <ReportMessage text={report.text} />
        </div>
      </div>
    </>
  );
}
