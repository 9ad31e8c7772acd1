import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useLocation } from 'wouter';
import type { HomeView, HouseStatus } from '../../../src/schema/home/home-assistant.ts';
import { useHousehold } from '../api/household.ts';
import { Picture } from '../pictures/Picture.tsx';
import { PICTURES, type PictureKey } from '../pictures/set.ts';
import { Button } from '../ui/Button.tsx';
import { appliancePicture } from './appliance-names.ts';
import { SavingSwitch } from './SavingSwitch.tsx';
import { Tile } from './Tile.tsx';
import { useHousekeeping } from './useHousekeeping.ts';

const STATUS_PICTURES: Record<HouseStatus, PictureKey> = {
  off: 'house',
  no_connection: 'electric_plug',
  untracked: 'house',
  home: 'house_with_garden',
  guests: 'luggage',
  unheard: 'magnifying_glass_tilted_left',
  grace: 'hourglass_not_done',
  due_back: 'automobile',
  kept: 'crescent_moon',
};

/** What housekeeping is waiting for, and what is under way in the house. */
export function RightNow({ home: { house, setbacks, appliances } }: { home: HomeView }): ReactNode {
  const t = useTranslations('home.now');
  const { isApprover } = useHousehold();
  const { housekeeping, save } = useHousekeeping();
  const [, navigate] = useLocation();
  const { status, sentence } = house;
  const needsSettings = status === 'off' || (status === 'untracked' && appliances.length === 0);
  return (
    <section className="card rows" aria-label={t('title')}>
      <div className="home-now">
        <Picture emoji={PICTURES[STATUS_PICTURES[status]]} />
        <p role="status">{sentence}</p>
        {needsSettings && isApprover && (
          <Button tone="primary" onClick={() => navigate('/home/housekeeping')}>
            {t('setUp')}
          </Button>
        )}
      </div>
      {setbacks.map(({ entity, sentence: text }) => (
        <div key={entity} className="row">
          <Tile picture="thermometer" />
          <p className="grow home-line">{text}</p>
        </div>
      ))}
      {appliances.map(({ name, running, sentence: text }) => (
        <div key={name} className="row">
          <Tile picture={appliancePicture(name)} />
          <p className="grow">
            <span className="row-title clamp">{name}</span>
            <span className="hint" data-running={running}>
              {text}
            </span>
          </p>
        </div>
      ))}
      {isApprover && housekeeping.enabled && housekeeping.people.length > 0 && (
        <SavingSwitch
          label={t('guests')}
          hint={t(status === 'guests' && !housekeeping.guests ? 'guestsByHome' : 'guestsHint')}
          checked={housekeeping.guests}
          onSave={(guests) => save({ guests })}
        />
      )}
    </section>
  );
}
