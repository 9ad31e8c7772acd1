import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useHousehold } from '../../api/household.ts';
import { Page, Section } from '../../ui/Page.tsx';
import { useSheets } from '../../ui/Sheet.tsx';
import { appliancePicture } from '../appliance-names.ts';
import { OpeningRow } from '../OpeningRow.tsx';
import { domainOf, useEntities } from '../picker/useEntities.ts';
import { SavingSwitch } from '../SavingSwitch.tsx';
import { useHousekeeping } from '../useHousekeeping.ts';
import { ActionsSheet } from './ActionsSheet.tsx';
import { ApplianceSheet } from './ApplianceSheet.tsx';
import { CalendarSheet, ProximitySheet } from './DueBackSheets.tsx';
import { useDurationWords } from './DurationField.tsx';
import { GuestsSheet, LightsSheet, PeopleSheet, WaitingSheet } from './EmptyHouseSheets.tsx';
import { AddRow, EntitiesRow } from './Rows.tsx';
import { setbackIsFor, ThermostatSheet } from './ThermostatSheet.tsx';
import { ToldSheet } from './ToldSheet.tsx';
import '../home.css';

/** Every setting shows its current answer, and opens a sheet that saves it alone. */
export function HousekeepingScreen(): ReactNode {
  const t = useTranslations('home');
  const { housekeeping, save } = useHousekeeping();
  const { trouble } = useEntities('people');
  const { enabled } = housekeeping;
  return (
    <Page title={t('housekeeping.title')} back="/home">
      <div className="columns">
        <div>
          {trouble && <p className="callout">{t('picker.down', { trouble })}</p>}
          <div className="card home-master" data-on={enabled}>
            <SavingSwitch
              label={t('housekeeping.switch')}
              hint={t(enabled ? 'housekeeping.on' : 'housekeeping.off')}
              checked={enabled}
              onSave={(on) => save({ enabled: on })}
            />
          </div>
          <EmptyHouse />
          <Appliances />
        </div>
        <div>
          <HoldingOff />
          <MessagesAndSafety />
        </div>
      </div>
    </Page>
  );
}

function EmptyHouse(): ReactNode {
  const t = useTranslations('home');
  const { people, lights, thermostats } = useHousekeeping().housekeeping;
  const { unit, find } = useEntities('thermostats');
  return (
    <Section title={t('housekeeping.empty')}>
      <ul className="card rows">
        <EntitiesRow
          picture="door"
          title={t('people.title')}
          none={t('people.none')}
          list="people"
          entities={people}
          sheet={<PeopleSheet />}
        />
        <EntitiesRow
          picture="light_bulb"
          title={t('lights.title')}
          none={t('lights.none')}
          list="lights"
          entities={lights}
          sheet={<LightsSheet />}
        />
        {thermostats.map((thermostat) => {
          const { entity, setback, cool_setback } = thermostat;
          const does = cool_setback !== undefined ? 'both' : setbackIsFor(thermostat, find(entity));
          return (
            <EntitiesRow
              key={entity}
              picture="thermometer"
              text={t('thermostat.answer', { does, setback, cool: cool_setback ?? setback, unit })}
              list="thermostats"
              entities={[entity]}
              sheet={<ThermostatSheet saved={thermostat} />}
            />
          );
        })}
        <AddRow label={t('thermostat.add')} sheet={<ThermostatSheet />} />
      </ul>
    </Section>
  );
}

function Appliances(): ReactNode {
  const t = useTranslations('home');
  const { chore } = useHousehold();
  const say = useDurationWords();
  const { appliances } = useHousekeeping().housekeeping;
  return (
    <Section title={t('housekeeping.appliances')}>
      <ul className="card rows">
        {appliances.map((appliance) => {
          const raised = chore(appliance.chore ?? '')?.name;
          return (
            <EntitiesRow
              key={appliance.name}
              picture={appliancePicture(appliance.name)}
              title={appliance.name}
              text={
                raised ? t('appliance.raises', { chore: raised, within: say(appliance.within) }) : t('appliance.tells')
              }
              list="sensors"
              entities={[appliance.entity]}
              sheet={<ApplianceSheet saved={appliance} />}
            />
          );
        })}
        <AddRow label={t('appliance.add')} sheet={<ApplianceSheet />} />
      </ul>
    </Section>
  );
}

function HoldingOff(): ReactNode {
  const t = useTranslations('home');
  const { show } = useSheets();
  const say = useDurationWords();
  const switches = useEntities('switches');
  const { grace, due_back_within, guests_when, calendars, proximity } = useHousekeeping().housekeeping;
  return (
    <Section title={t('housekeeping.holding')}>
      <ul className="card rows">
        <OpeningRow
          picture="hourglass_not_done"
          title={t('waiting.title')}
          text={t('waiting.answer', { grace: say(grace), within: say(due_back_within) })}
          onClick={() => show(<WaitingSheet />)}
        />
        <EntitiesRow
          picture="luggage"
          title={t('guests.title')}
          text={
            guests_when
              ? t('whileOn', { name: switches.nameOf(guests_when), domain: domainOf(guests_when) })
              : t('guests.none')
          }
          list="switches"
          entities={guests_when ? [guests_when] : []}
          sheet={<GuestsSheet />}
        />
        {calendars.map((calendar) => (
          <EntitiesRow
            key={JSON.stringify(calendar)}
            picture="spiral_calendar"
            text={t(calendar.matching ? 'calendar.answerMatching' : 'calendar.answer', {
              at: calendar.back_at,
              matching: calendar.matching ?? '',
            })}
            list="calendars"
            entities={[calendar.entity]}
            sheet={<CalendarSheet saved={calendar} />}
          />
        ))}
        {proximity.map((sensor) => (
          <EntitiesRow
            key={JSON.stringify(sensor)}
            picture="automobile"
            text={t(sensor.within === undefined ? 'proximity.answer' : 'proximity.answerNear')}
            list="proximity"
            entities={[sensor.entity]}
            sheet={<ProximitySheet saved={sensor} />}
          />
        ))}
        <AddRow label={t('calendar.add')} sheet={<CalendarSheet />} />
        <AddRow label={t('proximity.add')} sheet={<ProximitySheet />} />
      </ul>
    </Section>
  );
}

function MessagesAndSafety(): ReactNode {
  const t = useTranslations('home');
  const format = useFormatter();
  const { settings, member } = useHousehold();
  const { show } = useSheets();
  const { notify, lights, appliances } = settings.housekeeping;
  return (
    <Section title={t('housekeeping.safety')}>
      <ul className="card rows">
        <OpeningRow
          picture="bell"
          title={t('told.title')}
          text={format.list(notify.map((id) => member(id).name)) || t('told.none')}
          warning={notify.length === 0 && lights.length + appliances.length > 0 && t('told.warning')}
          onClick={() => show(<ToldSheet />)}
        />
        <EntitiesRow
          picture="clapper_board"
          title={t('actions.title')}
          none={t('actions.none')}
          list="actions"
          entities={settings.allowed_actions}
          sheet={<ActionsSheet />}
        />
      </ul>
    </Section>
  );
}
