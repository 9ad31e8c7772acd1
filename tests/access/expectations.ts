// Who may do what, written from the design and the manual. It imports nothing of the product's, on purpose.
// Every request is about "the member", Ana, and about one chore of hers.
import type { World } from './world.ts';

export type Caller = keyof World['callers'];

/**
 * anyone: every member. own: the member, or an approver for them. private: the member or an admin. personal: the member
 * alone. author: whoever gave the command that it is about, here the member.
 * browser: a sign-in, and no token. wall_*: a paired tablet, with no PIN, the member's or an approver's.
 * open: needs nothing. proof: needs no sign-in but a secret of its own, for which a sign-in is no substitute.
 */
type Who =
  | ('anyone' | 'own' | 'private' | 'personal' | 'author' | 'approver' | 'admin' | 'browser' | 'any_secret')
  | ('wall' | 'wall_member' | 'wall_approver' | 'open' | 'proof');
/** Which narrow tokens pass too: a read-only one, one for this chore, or one for any chore. */
type Narrow = 'read' | 'chore' | 'any_chore';

const TABLE: [Who, Narrow[], string][] = [
  ['anyone', ['read'], 'get_household get_board list_members get_member list_chores list_claims list_history'],
  ['anyone', ['read'], 'report_takeovers get_shop list_ledger list_goals get_statistics get_report get_fair_shares'],
  ['anyone', ['read'], 'get_rota get_week list_chore_links get_home list_pins list_calendar_links get_photo'],
  ['anyone', ['read'], 'follow_events download_history preview_phrase'],
  ['anyone', ['read', 'chore'], 'get_chore explain_share offer_takeover preview_chore'],
  ['anyone', ['any_chore'], 'upload_photo'],
  ['anyone', [], 'say get_chat'],
  ['own', ['chore'], 'claim undo tick_step takeover exchange hand_back offer_swap answer_swap'],
  ['author', ['chore'], 'take_back'],
  ['own', [], 'request_pause decline_pause focus set_messages read_inbox expect_back'],
  ['own', [], 'redeem disapprove_reward save_for delete_photo add_calendar_link revoke_calendar_link'],
  ['own', ['read'], 'get_inbox'],
  ['own', [], 'set_pin remove_pin'],
  ['private', ['read'], 'get_member_channels list_phones list_sent list_sign_ins'],
  ['private', [], 'create_link_code link_phone unlink_channel send_test remove_push_device end_sign_in end_sign_ins'],
  ['personal', [], 'add_push_device'],
  ['approver', ['chore'], 'complete approve disapprove revoke stand_in skip reset set_due set_turn override'],
  ['approver', ['chore'], 'edit remove_chore'],
  ['approver', [], 'add_chore add_member edit_member remove_member configure forgive'],
  ['approver', [], 'pause resume grant_pause book_holiday cancel_holiday ha_call confirm decline'],
  ['approver', [], 'adjust apply pay_out reverse approve_reward grant_reward add_reward edit_reward remove_reward'],
  ['approver', [], 'add_preset edit_preset remove_preset add_goal add_goals edit_goal remove_goal'],
  ['approver', [], 'take_award allow_award'],
  ['approver', ['read'], 'preview_forgive preview_goal list_goal_choices'],
  ['approver', ['read'], 'list_entities list_appliance_presets list_home_log'],
  ['admin', ['read'], 'export_household list_accounts list_tokens list_tablets list_channels list_webhooks'],
  ['admin', ['read'], 'get_mqtt get_mqtt_examples get_home_assistant'],
  ['admin', [], 'invite create_token revoke_token erase_member rebuild_statistics list_backups restore_backup'],
  ['admin', [], 'add_tablet edit_tablet revoke_tablet set_up_home_assistant remove_home_assistant'],
  ['admin', [], 'set_up_whatsapp set_up_telegram set_up_push set_up_companion remove_channel'],
  ['admin', [], 'set_up_mqtt remove_mqtt forget_mqtt allow_mqtt_approvals'],
  ['admin', [], 'add_webhook edit_webhook remove_webhook test_webhook rotate_webhook_secret skip_webhook_events'],
  ['any_secret', ['read', 'any_chore'], 'get_session'],
  ['browser', [], 'sign_out change_password get_own_sign_in connect_sign_on disconnect_sign_on'],
  ['wall', [], 'get_wall wall_unlock wall_lock'],
  ['wall_member', [], 'wall_claim wall_tick_step wall_upload_photo wall_redeem wall_undo'],
  ['wall_approver', [], 'wall_approve wall_disapprove wall_take_back wall_answer_wish wall_set_cards wall_get_photo'],
  ['open', [], 'get_health list_starters download_template get_provider read_import_progress'],
  ['proof', [], 'sign_in read_link join set_up preview_import import_household pair_tablet read_calendar'],
  ['proof', [], 'start_sign_on finish_sign_on twilio_message twilio_status'],
];

export const RULES = TABLE.flatMap(([who, narrow, ids]) => ids.split(' ').map((id) => ({ id, who, narrow })));
export type Rule = (typeof RULES)[number];

/** Routes that are in no document, and why each is safe. */
export const UNDOCUMENTED = {
  'GET /api/openapi.json': 'the same for everyone',
  'GET /api/docs': 'the same for everyone',
  'GET /api/docs/*': 'built files',
  'GET /*': 'built files',
  'GET /chores': 'a redirect to the public address',
  'GET /metrics': 'off unless the operator gives it a token of its own',
  'ALL /*': 'middleware',
  'ALL /api/v1/*': 'middleware',
  'ALL /api/v1/households/{household}/events': 'middleware',
  'ALL /calendar.ics': 'middleware',
};

export const ALLOWED = 'allowed';
/** Another household's caller gets this, or else an answer about their own household. */
export const NOT_THEIRS = 'not theirs';

/** What a wrong secret gets, whoever sends it. */
const FORGED = 'wrong_password|too_many_attempts|link_expired|wrong_code|not_found|sign_on_expired|bad_signature';

/** A refusal that hides whether the thing exists. */
const HIDDEN: Record<string, string> = { revoke_calendar_link: 'not_found', wall_get_photo: 'unknown_photo' };

const NOT_FOR: Partial<Record<Who, Record<string, string>>> = {
  own: { Ben: 'not_yourself|not_approver' },
  private: { Ben: 'not_admin', Pat: 'not_admin' },
  personal: { Ben: 'not_admin', Pat: 'not_admin', Sam: 'not_yourself' },
  author: { Ben: 'nothing_to_take_back', Pat: 'nothing_to_take_back', Sam: 'nothing_to_take_back' },
  approver: { Ana: 'not_approver', Ben: 'not_approver' },
  admin: { Ana: 'not_admin', Ben: 'not_admin', Pat: 'not_admin' },
};

/** `allowed`, or the refusals that are right, with bars between them. */
export function expected({ id, who, narrow }: Rule, caller: Caller, isGet: boolean): string {
  if (who === 'open' || who === 'proof') {
    const isForeign = caller.endsWith('another site') && !isGet && !id.startsWith('twilio');
    return isForeign ? 'cross_site' : who === 'open' ? ALLOWED : FORGED;
  }
  const isWall = who.startsWith('wall');
  const as = (name: string) => {
    const refusal = isWall ? 'not_signed_in' : NOT_FOR[who]?.[name];
    return refusal ? (!isWall && HIDDEN[id]) || refusal : ALLOWED;
  };
  const token = (name: string, ...scopes: Narrow[]) => {
    const isWide = who !== 'browser' && (scopes.length === 0 || scopes.some((scope) => narrow.includes(scope)));
    if (isWall || isWide) return as(name);
    return as(name) === ALLOWED ? 'token_too_narrow' : `token_too_narrow|${as(name)}`;
  };
  const tablet = (...opens: Who[]) => {
    if (!isWall) return 'not_signed_in';
    return who === 'wall' || opens.includes(who) ? ALLOWED : (HIDDEN[id] ?? 'pin_needed');
  };
  const outsider = (refusal: string) => {
    if (isWall) return 'not_signed_in';
    return who === 'browser' || who === 'any_secret' ? NOT_THEIRS : refusal;
  };
  const outcomes: Record<Caller, string> = {
    nobody: 'not_signed_in',
    'a sign-in that has ended': 'not_signed_in',
    // The other site cannot read the answer to a GET, and none changes anything.
    'the admin’s browser, sent by another site': isGet ? as('Sam') : 'cross_site',
    'the member': as('Ana'),
    'another member': as('Ben'),
    'an approver': as('Pat'),
    'an admin': as('Sam'),
    'a tablet': tablet(),
    'a tablet with the member’s PIN': tablet('wall_member'),
    'a tablet with another member’s PIN': tablet(),
    'a tablet with an approver’s PIN': tablet('wall_approver'),
    'the member’s token': token('Ana'),
    'the member’s token for this chore': token('Ana', 'chore', 'any_chore'),
    'an admin’s read-only token': token('Sam', 'read'),
    'an admin’s token for this chore': token('Sam', 'chore', 'any_chore'),
    'an admin’s token for another chore': token('Sam', 'any_chore'),
    'another household’s admin': outsider('not_found'),
    'another household’s admin, at their own address': outsider(NOT_THEIRS),
    'another household’s tablet, with an approver’s PIN': isWall ? NOT_THEIRS : 'not_signed_in',
  };
  return outcomes[caller];
}
