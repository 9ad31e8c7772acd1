import { z } from 'zod';
import {
  AccountView,
  ChangePassword,
  InviteView,
  Join,
  LinkView,
  NewToken,
  Secret,
  SessionView,
  SetUp,
  SignIn,
  TokenView,
} from './accounts.ts';
import { backupOperations } from './backups.ts';
import { PageQuery, TimeZone } from './basics.ts';
import { calendarOperations } from './calendars.ts';
import { channelOperations } from './channel-views.ts';
import { chatOperations } from './chat.ts';
import { commandOperations } from './command-operations.ts';
import { fairShareOperations } from './fair-shares.ts';
import { goalViewOperations } from './goal-views.ts';
import { homeAssistantOperations } from './home/home-assistant.ts';
import { mqttOperations } from './home/mqtt.ts';
import { importOperations } from './importing.ts';
import { InboxView } from './inbox.ts';
import { mendingOperations } from './mending.ts';
import { CHORE, HOUSEHOLD, MEMBER, Nothing, type Operation } from './operation.ts';
import { ChoreSearch, organisingOperations } from './organising.ts';
import { photoOperations } from './photos.ts';
import { phraseOperations } from './phrases.ts';
import { pointViewOperations } from './point-views.ts';
import { rotaOperations } from './rota.ts';
import { signInOperations } from './sign-ins.ts';
import { signOnOperations } from './sign-on.ts';
import { statisticsOperations } from './statistics.ts';
import { OfferQuery, OfferView, TakeoverQuery, TakeoverReport } from './takeovers.ts';
import {
  BoardView,
  ChoreView,
  HistoryPage,
  HistoryQuery,
  HouseholdView,
  MemberView,
  PreviewRequest,
  PreviewView,
  StarterView,
  WaitingClaimView,
  WhyView,
} from './views.ts';
import { tabletOperations, wallOperations } from './wall.ts';
import { webhookOperations } from './webhooks.ts';
import { weekOperations } from './week.ts';

export const viewOperations = {
  get_household: { method: 'get', path: HOUSEHOLD, response: HouseholdView },
  get_board: { method: 'get', path: `${HOUSEHOLD}/board`, response: BoardView },
  list_members: { method: 'get', path: `${HOUSEHOLD}/members`, response: z.array(MemberView) },
  get_member: { method: 'get', path: MEMBER, response: MemberView },
  list_chores: { method: 'get', path: `${HOUSEHOLD}/chores`, query: ChoreSearch, response: z.array(ChoreView) },
  get_chore: { method: 'get', path: CHORE, response: ChoreView },
  explain_share: { method: 'get', path: `${CHORE}/shares/{member}/why`, response: WhyView },
  offer_takeover: { method: 'get', path: `${CHORE}/shares/{member}/takeover`, query: OfferQuery, response: OfferView },
  report_takeovers: { method: 'get', path: `${HOUSEHOLD}/takeovers`, query: TakeoverQuery, response: TakeoverReport },
  get_inbox: { method: 'get', path: `${MEMBER}/inbox`, query: PageQuery, response: InboxView },
  list_claims: { method: 'get', path: `${HOUSEHOLD}/claims`, response: z.array(WaitingClaimView) },
  preview_chore: { method: 'post', path: `${HOUSEHOLD}/preview`, body: PreviewRequest, response: PreviewView },
  list_history: { method: 'get', path: `${HOUSEHOLD}/history`, query: HistoryQuery, response: HistoryPage },
  export_household: { method: 'get', path: `${HOUSEHOLD}/export`, response: z.record(z.string(), z.unknown()) },
} as const satisfies Record<string, Operation>;

export const accountOperations = {
  get_session: { method: 'get', path: '/session', response: SessionView },
  sign_out: { method: 'delete', path: '/session', response: Nothing },
  change_password: { method: 'put', path: '/session/password', body: ChangePassword, response: Nothing },
  list_accounts: { method: 'get', path: `${HOUSEHOLD}/accounts`, response: z.array(AccountView) },
  invite: { method: 'post', path: `${MEMBER}/invite`, response: InviteView },
  list_tokens: { method: 'get', path: `${HOUSEHOLD}/tokens`, response: z.array(TokenView) },
  create_token: {
    method: 'post',
    path: `${HOUSEHOLD}/tokens`,
    body: NewToken,
    response: TokenView.extend({ secret: z.string() }),
  },
  revoke_token: { method: 'delete', path: `${HOUSEHOLD}/tokens/{token}`, response: Nothing },
} as const satisfies Record<string, Operation>;

export const publicOperations = {
  sign_in: { method: 'post', path: '/session', body: SignIn, response: SessionView, public: true },
  read_link: {
    method: 'post',
    path: '/links/read',
    body: z.strictObject({ secret: Secret }),
    response: LinkView,
    public: true,
  },
  join: { method: 'post', path: '/links/join', body: Join, response: SessionView, public: true },
  set_up: { method: 'post', path: '/links/set_up', body: SetUp, response: SessionView, public: true },
  list_starters: {
    method: 'get',
    path: '/starters',
    query: z.object({ time_zone: TimeZone }),
    response: z.array(StarterView),
    public: true,
  },
} as const satisfies Record<string, Operation>;

/** Server-sent events, so not among the JSON operations. */
export const EVENTS_PATH = `${HOUSEHOLD}/events` as const;

/** The one table behind the routes, the OpenAPI document and the app's typed client. */
export const operations = {
  ...commandOperations,
  ...viewOperations,
  ...pointViewOperations,
  ...goalViewOperations,
  ...statisticsOperations,
  ...fairShareOperations,
  ...mendingOperations,
  ...rotaOperations,
  ...organisingOperations,
  ...phraseOperations,
  ...weekOperations,
  ...photoOperations,
  ...accountOperations,
  ...chatOperations,
  ...channelOperations,
  ...mqttOperations,
  ...webhookOperations,
  ...calendarOperations,
  ...backupOperations,
  ...homeAssistantOperations,
  ...tabletOperations,
  ...wallOperations,
  ...signInOperations,
  ...signOnOperations,
  ...importOperations,
  ...publicOperations,
};
export type Operations = typeof operations;
export type OperationId = keyof Operations;
