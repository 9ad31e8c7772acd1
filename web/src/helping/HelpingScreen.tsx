import { type ReactNode, useState } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { TakeoverReport } from '../../../src/schema/takeovers.ts';
import { useHousehold } from '../api/household.ts';
import { Face } from '../pictures/Face.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Unloaded } from '../ui/Notices.tsx';
import { Page, Section } from '../ui/Page.tsx';
import { useSheets } from '../ui/Sheet.tsx';
import { TakeoverList } from './TakeoverList.tsx';
import { TakeoversSheet } from './TakeoversSheet.tsx';
import { useReport } from './useReport.ts';
import { WeeklyLimit } from './WeeklyLimit.tsx';
import './helping.css';

const SPANS = [4, 12, 52];
const USUAL_SPAN = 12;

export function HelpingScreen(): ReactNode {
  const t = useTranslations('helping');
  const [weeks, setWeeks] = useState(USUAL_SPAN);
  const report = useReport(weeks);
  return (
    <Page title={t('page')} back="/household">
      <Choice
        hideLabel
        layout="chips"
        label={t('span')}
        options={SPANS.map((value) => ({ value, label: t('weeks', { weeks: value }) }))}
        value={weeks}
        onChange={setWeeks}
      />
      {!report.data && <Unloaded query={report} />}
      {report.data && (
        <div className="columns report">
          <div>
            <Section title={t('whoHelps')}>
              {/* In the household's own order: this is no league table. */}
              <ul className="card rows">
                {report.data.members.map((totals) => (
                  <Totals key={totals.member} totals={totals} />
                ))}
              </ul>
            </Section>
            <WeeklyLimit refused={report.data.refused_at_limit} />
          </div>
          <div>
            <Section title={t('lately')}>
              <TakeoverList entries={report.data.entries} />
            </Section>
          </div>
        </div>
      )}
    </Page>
  );
}

function Totals({ totals }: { totals: TakeoverReport['members'][number] }): ReactNode {
  const t = useTranslations('helping');
  const format = useFormatter();
  const { show } = useSheets();
  const member = useHousehold().member(totals.member);
  return (
    <li className="row">
      <Face member={member} />
      <button type="button" className="row-main" onClick={() => show(<TakeoversSheet memberId={member.id} />)}>
        <span className="row-title clamp">{member.name}</span>
        {totals.finished_late > 0 && <span className="hint">{t('finishedLate', { count: totals.finished_late })}</span>}
        {totals.weeks_at_limit > 0 && <span className="hint">{t('atLimit', { count: totals.weeks_at_limit })}</span>}
      </button>
      {(['helped', 'was_helped'] as const).map((key) => (
        <p key={key} className="tally" data-none={totals[key] === 0}>
          <strong>{format.number(totals[key])}</strong> <span className="hint">{t(key)}</span>
        </p>
      ))}
    </li>
  );
}
