import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useHousehold } from '../api/household.ts';
import { Face } from '../pictures/Face.tsx';
import { Unloaded } from '../ui/Notices.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { TakeoverList } from './TakeoverList.tsx';
import { useReport } from './useReport.ts';

const WEEKS = 52;

/** One member's takeovers of the last year, as taker and as owner. */
export function TakeoversSheet({ memberId }: { memberId: string }): ReactNode {
  const t = useTranslations('helping');
  const household = useHousehold();
  const member = household.member(memberId);
  const report = useReport(WEEKS, memberId);
  return (
    <Sheet title={t('takeovers')} subtitle={member.name} figure={<Face member={member} />}>
      <p className="callout">{t('allowance', { used: member.takeovers, left: member.takeovers_left })}</p>
      {report.data ? <TakeoverList entries={report.data.entries} /> : <Unloaded query={report} />}
    </Sheet>
  );
}
