import type { Id, Instant } from './basics.ts';
import type { Trouble } from './channels.ts';
import type { Flaw } from './flaws.ts';
import type { StoreFault } from './health.ts';
import type { LinkTrouble } from './home/connections.ts';
import type { BrokerTrouble } from './home/mqtt.ts';
import type { WebhookTrouble } from './webhooks.ts';

type Grown =
  | 'members'
  | 'membersEver'
  | 'chores'
  | 'rewards'
  | 'presets'
  | 'requests'
  | 'goals'
  | 'bookings'
  | 'overrides'
  | 'calls'
  | 'tokens'
  | 'tablets';

/** An expected "no": a code with facts, which each surface words in its reader's language. */
export type Refusal =
  | ({ code: 'invalid_chore' | 'invalid_settings' | 'invalid_request' } & Flaw)
  | {
      code:
        | 'unknown_member'
        | 'several_members'
        | 'unlisted_source'
        | 'unknown_chore'
        | 'unknown_reward'
        | 'unknown_preset'
        | 'unknown_goal'
        | 'goal_in_use';
      name: string;
    }
  | { code: 'not_assigned' | 'paused' | 'not_your_turn' | 'completed_by_other'; member: Id }
  | { code: 'not_offered' | 'not_enough_points'; member: Id }
  | { code: 'taken_over' | 'takeover_limit'; member: Id }
  | { code: 'not_in_claim_window' | 'deadline_passed' | 'too_late'; at: Instant }
  | { code: 'too_many_attempts' | 'passwords_busy'; seconds: number }
  | { code: 'made_before_round'; at: Instant }
  | { code: 'too_long_ago'; limit: number }
  | { code: 'unknown_step'; name: string }
  | { code: 'file_refused'; text: string }
  | { code: 'photo_needed' | 'photo_not_wanted'; name: string }
  | { code: 'photo_too_large' | 'too_many_pixels' | 'photos_full'; limit: number }
  | { code: 'not_a_photo' | 'photo_is_heic' | 'photo_damaged' | 'unknown_photo' | 'photo_in_use' }
  | { code: 'forbidden_call'; why: 'security' | 'unnamed' | 'unlisted'; name: string }
  | { code: 'wrong_code' | 'wrong_pin' | 'pin_needed' }
  | { code: 'no_pin'; member: Id }
  | { code: 'pin_locked'; at: Instant; seconds: number }
  | { code: 'channel_trouble'; trouble: Trouble }
  | { code: 'home_trouble'; link: LinkTrouble; setting?: string }
  | { code: 'broker_trouble'; broker: BrokerTrouble }
  | { code: 'webhook_trouble'; webhook: WebhookTrouble; setting: string }
  | { code: 'too_many_webhooks' | 'too_many_calendar_links'; limit: number }
  | { code: 'limit_reached'; of: Grown; limit: number }
  | { code: 'too_large' | 'too_deep' | 'too_slow' | 'headers_too_large'; limit: number }
  | { code: 'too_many_devices' | 'max_per_day'; limit: number }
  | { code: 'too_often' | 'photos_busy'; limit: number; seconds: number }
  | { code: 'too_many_requests'; of: 'sign_in' | 'address'; limit: number; seconds: number }
  | { code: 'too_many_streams'; of: 'sign_in' | 'household'; limit: number; seconds: number }
  | { code: 'too_many_connections'; of: 'address' | 'server'; limit: number; seconds: number }
  | {
      code:
        | 'pending_claim'
        | 'already_approved'
        | 'archived'
        | 'nothing_held'
        | 'own_chore'
        | 'nothing_to_take'
        | 'no_takeover'
        | 'no_request'
        | 'no_award'
        | 'bad_backup'
        | 'no_room_to_restore'
        | 'not_in_backup'
        | 'out_of_stock'
        | 'points_off'
        | 'no_pocket_money'
        | 'not_reversible'
        | 'already_reversed'
        | 'stale_round'
        | 'out_of_season'
        | 'not_needed'
        | 'no_occurrence'
        | 'too_far_moved'
        | 'no_swap'
        | 'chore_archived'
        | 'nothing_to_take_back'
        | 'too_late_to_take_back'
        | 'made_in_future'
        | 'days_reversed'
        | 'no_claim'
        | 'due_in_past'
        | 'claims_waiting'
        | 'last_admin'
        | 'not_approver'
        | 'not_admin'
        | 'not_yourself'
        | 'token_too_narrow'
        | 'not_signed_in'
        | 'wrong_password'
        | 'link_expired'
        | 'username_taken'
        | 'sign_on_unknown'
        | 'sign_on_taken'
        | 'sign_on_denied'
        | 'sign_on_expired'
        | 'sign_on_failed'
        | 'sign_on_unreachable'
        | 'only_way_in'
        | 'cross_site'
        | 'bad_signature'
        | 'approver_commands_off'
        | 'retained_command'
        | 'channel_in_use'
        | 'request_id_reused'
        | 'malformed_json'
        | 'malformed_request'
        | 'not_found'
        | StoreFault
        | 'household_broken'
        | 'unavailable';
    };

export type RefusalCode = Refusal['code'];

export type Answer<Result> = { ok: true; result: Result } | { ok: false; refusal: Refusal };

/** The result of something that has nothing to report. */
export type Nothing = Record<string, never>;

export function accept<Result>(result: Result): Answer<Result> {
  return { ok: true, result };
}

export function refuse(refusal: Refusal): Answer<never> {
  return { ok: false, refusal };
}
