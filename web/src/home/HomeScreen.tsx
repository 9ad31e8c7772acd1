import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useLocation } from 'wouter';
import type { HomeView } from '../../../src/schema/home/home-assistant.ts';
import { useHousehold } from '../api/household.ts';
import { PICTURES } from '../pictures/set.ts';
import { useNeeds } from '../today/useNeeds.ts';
import { Empty, Unloaded } from '../ui/Notices.tsx';
import { Page, Section } from '../ui/Page.tsx';
import { useLingering } from '../ui/useLingering.ts';
import { BackAt } from './BackAt.tsx';
import { AllSetbacks } from './calls/AllSetbacks.tsx';
import { HeldCallRow } from './calls/HeldCallRow.tsx';
import { Health } from './connection/Health.tsx';
import { Welcome } from './connection/Welcome.tsx';
import { HomeLog } from './HomeLog.tsx';
import { MqttRow } from './MqttRow.tsx';
import { OpeningRow } from './OpeningRow.tsx';
import { RightNow } from './RightNow.tsx';
import { useWatchedHome } from './useHome.ts';
import './home.css';

export function HomeScreen(): ReactNode {
  const t = useTranslations('home');
  const query = useWatchedHome();
  return (
    <Page title={t('title')} back="/household">
      {query.data ? <Home home={query.data} /> : <Unloaded query={query} />}
    </Page>
  );
}

function Home({ home }: { home: HomeView }): ReactNode {
  const t = useTranslations('home');
  const { settings, isApprover, isAdmin } = useHousehold();
  const [, navigate] = useLocation();
  const { health } = home;
  const { enabled, people } = settings.housekeeping;
  if (health.status === 'not_set_up')
    return isAdmin ? <Welcome /> : <Empty emoji={PICTURES.house} title={t('notSetUp')} text={t('notSetUpText')} />;

  const isDown = health.status === 'down';
  return (
    <div className="columns">
      <div>
        {isDown && <Health health={health} />}
        <Questions />
        <RightNow home={home} />
        {enabled && people.length > 0 && <BackAt expected={home.expected} />}
        {isApprover && (
          <ul className="card rows">
            <OpeningRow
              picture="broom"
              title={t('housekeeping.title')}
              text={t('housekeeping.text')}
              onClick={() => navigate('/home/housekeeping')}
            />
            {isAdmin && <MqttRow />}
          </ul>
        )}
      </div>
      <div>
        {!isDown && <Health health={health} />}
        {isApprover && <HomeLog />}
      </div>
    </div>
  );
}

function Questions(): ReactNode {
  const t = useTranslations('today');
  const { calls } = useNeeds();
  const shown = useLingering(calls);
  if (shown.length === 0) return null;
  return (
    <Section title={t('needsYou')} count={calls.length}>
      <ul className="card rows">
        {shown.map(({ item, leaving }) => (
          <HeldCallRow key={item.id} held={item} leaving={leaving} />
        ))}
        <AllSetbacks calls={calls} />
      </ul>
    </Section>
  );
}
