import { type ReactNode, Suspense, useMemo } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import type { SessionView } from '../../../src/schema/accounts.ts';
import type { BoardView } from '../../../src/schema/views.ts';
import { apiFor } from '../api/client.ts';
import { describeHousehold, HouseholdContext } from '../api/household.ts';
import { useBoard } from '../api/useBoard.ts';
import { useLive } from '../api/useLive.ts';
import { ChoresScreen } from '../chores/ChoresScreen.tsx';
import { Celebration } from '../goals/Celebration.tsx';
import { useReadersLanguage } from '../language/current.ts';
import { Connection } from '../offline/Connection.tsx';
import { withTaps } from '../offline/overlay.ts';
import { useQueue } from '../offline/queue.ts';
import { Refusals } from '../offline/Refusals.tsx';
import { useServerNow } from '../time/useServerNow.ts';
import { TodayScreen } from '../today/TodayScreen.tsx';
import { Unloaded } from '../ui/Notices.tsx';
import { SheetHost } from '../ui/Sheet.tsx';
import { ToastHost } from '../ui/Toast.tsx';
import { lazyScreen } from './lazyScreen.tsx';
import { Tabs } from './Tabs.tsx';
import './shell.css';

const CodesScreen = lazyScreen(async () => (await import('../chores/CodesScreen.tsx')).CodesScreen);
const WeekScreen = lazyScreen(async () => (await import('../week/WeekScreen.tsx')).WeekScreen);
const OneChoreScreen = lazyScreen(async () => (await import('../chores/OneChoreScreen.tsx')).OneChoreScreen);
const HistoryScreen = lazyScreen(async () => (await import('../history/HistoryScreen.tsx')).HistoryScreen);
const HouseholdScreen = lazyScreen(async () => (await import('../household/HouseholdScreen.tsx')).HouseholdScreen);
const MovedInScreen = lazyScreen(async () => (await import('../importing/MovedInScreen.tsx')).MovedInScreen);
const AwayScreen = lazyScreen(async () => (await import('../away/AwayScreen.tsx')).AwayScreen);
const RotaScreen = lazyScreen(async () => (await import('../rota/RotaScreen.tsx')).RotaScreen);
const ShopScreen = lazyScreen(async () => (await import('../rewards/ShopScreen.tsx')).ShopScreen);
const InboxScreen = lazyScreen(async () => (await import('../inbox/InboxScreen.tsx')).InboxScreen);
const ChatScreen = lazyScreen(async () => (await import('../chat/ChatScreen.tsx')).ChatScreen);
const MessagesScreen = lazyScreen(async () => (await import('../messages/MessagesScreen.tsx')).MessagesScreen);
const ChannelsScreen = lazyScreen(async () => (await import('../channels/ChannelsScreen.tsx')).ChannelsScreen);
const HomeScreen = lazyScreen(async () => (await import('../home/HomeScreen.tsx')).HomeScreen);
const HousekeepingScreen = lazyScreen(
  async () => (await import('../home/housekeeping/HousekeepingScreen.tsx')).HousekeepingScreen,
);
const MqttScreen = lazyScreen(async () => (await import('../mqtt/MqttScreen.tsx')).MqttScreen);
const WebhooksScreen = lazyScreen(async () => (await import('../webhooks/WebhooksScreen.tsx')).WebhooksScreen);
const HelpingScreen = lazyScreen(async () => (await import('../helping/HelpingScreen.tsx')).HelpingScreen);
const GoalsScreen = lazyScreen(async () => (await import('../goals/GoalsScreen.tsx')).GoalsScreen);
const StatisticsScreen = lazyScreen(async () => (await import('../statistics/StatisticsScreen.tsx')).StatisticsScreen);
const ReportScreen = lazyScreen(async () => (await import('../statistics/ReportScreen.tsx')).ReportScreen);
const FairSharesScreen = lazyScreen(async () => (await import('../fair-shares/FairSharesScreen.tsx')).FairSharesScreen);

export function SignedIn({ session }: { session: SessionView }): ReactNode {
  const board = useBoard(session.household);
  useReadersLanguage(board.data?.language);
  if (board.data) return <Shell session={session} board={board.data} receivedAt={board.dataUpdatedAt} />;
  return (
    <main className="splash">
      <Unloaded query={board} />
    </main>
  );
}

function Shell({
  session,
  board,
  receivedAt,
}: {
  session: SessionView;
  board: BoardView;
  receivedAt: number;
}): ReactNode {
  const now = useServerNow(board.now, receivedAt);
  const lost = useLive(session.household, board.sequence);
  const { waiting } = useQueue();
  const household = useMemo(
    () => describeHousehold(apiFor(session.household), withTaps(board, waiting), session.member, now),
    [session, board, waiting, now],
  );
  return (
    <HouseholdContext value={household}>
      <ToastHost>
        <SheetHost>
          <div className="shell">
            <Tabs />
            {household.usesPoints() && <Celebration />}
            <Connection lost={lost} receivedAt={receivedAt} />
            <Refusals />
            <Suspense>
              <Switch>
                <Route path="/" component={TodayScreen} />
                <Route path="/chores" component={ChoresScreen} />
                <Route path="/chores/codes/:chore?" component={CodesScreen} />
                <Route path="/chores/:chore" component={OneChoreScreen} />
                <Route path="/history/:member?/:chore?/:kind?/:from?/:to?" component={HistoryScreen} />
                <Route path="/household" component={HouseholdScreen} />
                {household.isApprover && <Route path="/away/:member?" component={AwayScreen} />}
                {household.isAdmin && <Route path="/moved-in" component={MovedInScreen} />}
                <Route path="/week" component={WeekScreen} />
                <Route path="/rota" component={RotaScreen} />
                <Route path="/helping" component={HelpingScreen} />
                {household.usesPoints() && <Route path="/rewards/:member?" component={ShopScreen} />}
                {household.usesPoints() && <Route path="/goals/:member?" component={GoalsScreen} />}
                <Route path="/statistics/week/:date?/:member?" component={ReportScreen} />
                <Route path="/statistics/:member?/:chore?/:span?/:date?" component={StatisticsScreen} />
                <Route path="/fair-shares/*?" component={FairSharesScreen} />
                <Route path="/inbox" component={InboxScreen} />
                <Route path="/chat" component={ChatScreen} />
                <Route path="/messages/:member" component={MessagesScreen} />
                {household.isAdmin && <Route path="/channels" component={ChannelsScreen} />}
                <Route path="/home" component={HomeScreen} />
                {household.isApprover && <Route path="/home/housekeeping" component={HousekeepingScreen} />}
                {household.isAdmin && <Route path="/mqtt" component={MqttScreen} />}
                {household.isAdmin && <Route path="/webhooks" component={WebhooksScreen} />}
                <Redirect to="/" replace />
              </Switch>
            </Suspense>
          </div>
        </SheetHost>
      </ToastHost>
    </HouseholdContext>
  );
}
