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
import { channelOperations } from './channels.ts';
import { chatOperations } from './chat.ts';
import { Commands, type CommandType, Receipt } from './commands.ts';
import { fairShareOperations } from './fair-shares.ts';
import { goalCommandOperations, goalViewOperations } from './goal-operations.ts';
import { homeAssistantOperations } from './home/home-assistant.ts';
import { mqttOperations } from './home/mqtt.ts';
import { homeCommandOperations } from './home/operations.ts';
import { importOperations } from './importing.ts';
import { InboxView } from './inbox.ts';
import { mendingOperations } from './mending.ts';
import { CHORE, HOUSEHOLD, MEMBER, type Operation } from './operation.ts';
import { ChoreSearch, organisingOperations } from './organising.ts';
import { photoOperations } from './photos.ts';
import { phraseOperations } from './phrases.ts';
import { pointCommandOperations, pointViewOperations } from './point-operations.ts';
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

const Nothing = z.object({});
const inPath = { chore: true } as const;
const memberInPath = { member: true } as const;
const response = Receipt;

/** A route for each command: its arguments are the path's and the body's together. */
export const commandOperations = {
  claim: { method: 'post', path: `${CHORE}/claim`, body: Commands.claim.omit(inPath), response },
  complete: { method: 'post', path: `${CHORE}/complete`, body: Commands.complete.omit(inPath), response },
  approve: { method: 'post', path: `${CHORE}/approve`, body: Commands.approve.omit(inPath), response },
  disapprove: { method: 'post', path: `${CHORE}/disapprove`, body: Commands.disapprove.omit(inPath), response },
  undo: { method: 'post', path: `${CHORE}/undo`, body: Commands.undo.omit(inPath), response },
  revoke: { method: 'post', path: `${CHORE}/revoke`, body: Commands.revoke.omit(inPath), response },
  take_back: { method: 'post', path: `${CHORE}/take_back`, body: Commands.take_back.omit(inPath), response },
  stand_in: { method: 'post', path: `${CHORE}/stand_in`, body: Commands.stand_in.omit(inPath), response },
  forgive: { method: 'post', path: `${HOUSEHOLD}/forgive`, body: Commands.forgive, response },
  skip: { method: 'post', path: `${CHORE}/skip`, body: Commands.skip.omit(inPath), response },
  reset: { method: 'post', path: `${CHORE}/reset`, body: Commands.reset.omit(inPath), response },
  set_due: { method: 'post', path: `${CHORE}/set_due`, body: Commands.set_due.omit(inPath), response },
  set_turn: { method: 'post', path: `${CHORE}/set_turn`, body: Commands.set_turn.omit(inPath), response },
  tick_step: { method: 'post', path: `${CHORE}/tick_step`, body: Commands.tick_step.omit(inPath), response },
  takeover: { method: 'post', path: `${CHORE}/takeover`, body: Commands.takeover.omit(inPath), response },
  exchange: { method: 'post', path: `${CHORE}/exchange`, body: Commands.exchange.omit(inPath), response },
  hand_back: { method: 'post', path: `${CHORE}/hand_back`, body: Commands.hand_back.omit(inPath), response },
  add_chore: { method: 'post', path: `${HOUSEHOLD}/chores`, body: Commands.add_chore, response },
  edit: { method: 'patch', path: CHORE, body: Commands.edit.omit(inPath), response },
  remove_chore: { method: 'delete', path: CHORE, response },
  add_member: { method: 'post', path: `${HOUSEHOLD}/members`, body: Commands.add_member, response },
  edit_member: { method: 'patch', path: MEMBER, body: Commands.edit_member.omit(memberInPath), response },
  remove_member: { method: 'delete', path: MEMBER, response },
  erase_member: { method: 'post', path: `${MEMBER}/erase`, body: Commands.erase_member.omit(memberInPath), response },
  pause: { method: 'post', path: `${MEMBER}/pause`, body: Commands.pause.omit(memberInPath), response },
  resume: { method: 'post', path: `${MEMBER}/resume`, body: Commands.resume.omit(memberInPath), response },
  request_pause: {
    method: 'post',
    path: `${MEMBER}/request_pause`,
    body: Commands.request_pause.omit(memberInPath),
    response,
  },
  grant_pause: { method: 'post', path: `${MEMBER}/grant_pause`, response },
  book_holiday: { method: 'post', path: `${HOUSEHOLD}/book_holiday`, body: Commands.book_holiday, response },
  cancel_holiday: { method: 'post', path: `${HOUSEHOLD}/cancel_holiday`, body: Commands.cancel_holiday, response },
  decline_pause: { method: 'post', path: `${MEMBER}/decline_pause`, response },
  focus: { method: 'post', path: `${MEMBER}/focus`, body: Commands.focus.omit(memberInPath), response },
  set_messages: { method: 'patch', path: `${MEMBER}/inbox`, body: Commands.set_messages.omit(memberInPath), response },
  read_inbox: { method: 'post', path: `${MEMBER}/inbox/read`, response },
  configure: { method: 'patch', path: HOUSEHOLD, body: Commands.configure, response },
  override: { method: 'post', path: `${CHORE}/override`, body: Commands.override.omit(inPath), response },
  offer_swap: { method: 'post', path: `${CHORE}/offer_swap`, body: Commands.offer_swap.omit(inPath), response },
  answer_swap: { method: 'post', path: `${CHORE}/answer_swap`, body: Commands.answer_swap.omit(inPath), response },
  ...homeCommandOperations,
  ...pointCommandOperations,
  ...goalCommandOperations,
} as const satisfies Record<CommandType, Operation>;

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
