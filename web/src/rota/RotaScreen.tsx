import { ArrowRightLeft, ChevronLeft, ChevronRight, ListPlus, Plane, Printer, TreePalm } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Link } from 'wouter';
import { useHousehold } from '../api/household.ts';
import { Away } from '../away/Away.tsx';
import { AwayBookingSheet } from '../away/AwayBookingSheet.tsx';
import { useAwayText } from '../away/useAwayText.ts';
import { PICTURES } from '../pictures/set.ts';
import { addDays, wallClock } from '../time/calendar.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { MenuItem } from '../ui/MenuItem.tsx';
import { Empty, Unloaded } from '../ui/Notices.tsx';
import { Page } from '../ui/Page.tsx';
import { Sheet, useSheets } from '../ui/Sheet.tsx';
import { useSheetAction } from '../ui/useSheetAction.ts';
import { Absences } from './Absences.tsx';
import { RotaGrid } from './RotaGrid.tsx';
import { SwapOffers } from './SwapOffers.tsx';
import { SwapSheet } from './SwapSheet.tsx';
import { TemplateSheet } from './TemplateSheet.tsx';
import { useRota } from './useRota.ts';
import './rota.css';

const WEEKS_AHEAD = 8;

export function RotaScreen(): ReactNode {
  const t = useTranslations('rota');
  const timeAway = useTranslations('timeAway');
  const { board, members, isApprover, usesPoints } = useHousehold();
  const { show } = useSheets();
  const [week, setWeek] = useState(0);
  const from = addDays(board.today, 7 * week);
  const rota = useRota({ from });
  const printLabel = useTranslations('week')('open');

  return (
    <Page title={t('title')} back={usesPoints() ? '/household' : undefined}>
      {rota.data && <SwapOffers swaps={rota.data.swaps} />}
      <div className="rota-week">
        <IconButton icon={ChevronLeft} label={t('earlier')} disabled={week === 0} onClick={() => setWeek(week - 1)} />
        <h2 aria-live="polite">{t('days', { from: wallClock(from), until: wallClock(addDays(from, 6)) })}</h2>
        <IconButton
          icon={ChevronRight}
          label={t('later')}
          disabled={week === WEEKS_AHEAD}
          onClick={() => setWeek(week + 1)}
        />
      </div>
      {!rota.data && <Unloaded query={rota} />}
      {rota.data?.turns.length === 0 && rota.data.away.length === 0 && (
        <Empty emoji={PICTURES.hot_beverage} title={t('empty')} text={t('emptyText')} />
      )}
      {rota.data && rota.data.turns.length > 0 && <RotaGrid rota={rota.data} />}
      {rota.data && <Absences away={rota.data.away} />}
      <div className="pair rota-actions">
        <Button icon={ArrowRightLeft} onClick={() => show(<SwapSheet />)}>
          {t('swap')}
        </Button>
        <Button icon={TreePalm} onClick={() => show(<MyAwaySheet />)}>
          {t('away')}
        </Button>
      </div>
      <Link href="/week" className="button button-plain">
        <Printer />
        {printLabel}
      </Link>
      {isApprover && members.length > 1 && (
        <div className="card rows">
          <MenuItem
            icon={Plane}
            label={timeAway('holiday')}
            hint={timeAway('holidayHint')}
            onClick={() => show(<AwayBookingSheet who={members.map(({ id }) => id)} />)}
          />
          <MenuItem
            icon={ListPlus}
            label={t('template.title')}
            hint={t('template.hint')}
            onClick={() => show(<TemplateSheet />)}
          />
        </div>
      )}
    </Page>
  );
}

function MyAwaySheet(): ReactNode {
  const t = useTranslations('rota');
  const { me } = useHousehold();
  const action = useSheetAction();
  return (
    <Sheet title={t('away')} subtitle={useAwayText(me)} error={action.error}>
      <Away member={me} action={action} />
    </Sheet>
  );
}
