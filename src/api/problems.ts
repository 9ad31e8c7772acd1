import { STATUS_CODES } from 'node:http';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Language } from '../locales/translate.ts';
import type { Snapshot } from '../managers/work/households.ts';
import type { Refusal, RefusalCode } from '../schema/refusals.ts';
import type { Problem } from '../schema/views.ts';
import { sayRefusal } from '../views/wording.ts';
import type { Http } from './context.ts';

/** Any other refusal is the rules saying no: 409. */
const STATUSES: Partial<Record<RefusalCode, ContentfulStatusCode>> = {
  malformed_json: 400,
  malformed_request: 400,
  too_deep: 400,
  too_slow: 408,
  headers_too_large: 431,
  too_many_requests: 429,
  too_many_streams: 429,
  too_many_connections: 429,
  not_signed_in: 401,
  wrong_password: 401,
  sign_on_unknown: 403,
  sign_on_denied: 403,
  not_approver: 403,
  not_admin: 403,
  not_yourself: 403,
  token_too_narrow: 403,
  forbidden_call: 403,
  cross_site: 403,
  wrong_pin: 403,
  pin_needed: 403,
  wrong_code: 403,
  bad_signature: 403,
  not_found: 404,
  unknown_member: 404,
  unknown_chore: 404,
  unknown_reward: 404,
  unknown_preset: 404,
  unknown_goal: 404,
  unknown_step: 404,
  link_expired: 410,
  too_large: 413,
  unknown_photo: 404,
  photo_too_large: 413,
  too_many_pixels: 413,
  not_a_photo: 415,
  photo_is_heic: 415,
  photo_damaged: 422,
  file_refused: 422,
  photos_busy: 429,
  unlisted_source: 422,
  invalid_chore: 422,
  invalid_settings: 422,
  invalid_request: 422,
  webhook_trouble: 422,
  request_id_reused: 422,
  too_many_attempts: 429,
  passwords_busy: 429,
  too_often: 429,
  pin_locked: 429,
  unavailable: 503,
  disk_full: 503,
  disk_failing: 503,
  database_locked: 503,
  database_damaged: 503,
  database_read_only: 503,
  database_unreachable: 503,
  household_broken: 503,
  sign_on_unreachable: 503,
};

export function problemOf(language: Language, refusal: Refusal, request_id: string, within?: Snapshot): Problem {
  const { code } = refusal;
  const status = STATUSES[code] ?? 409;
  return {
    type: 'about:blank',
    title: STATUS_CODES[status] ?? code,
    status,
    code,
    detail: sayRefusal(language, refusal, within),
    setting: 'setting' in refusal ? refusal.setting : undefined,
    request_id,
  };
}

export function problem(http: Http, language: Language, refusal: Refusal, within?: Snapshot): Response {
  const body = problemOf(language, refusal, http.get('requestId'), within);
  const status = body.status as ContentfulStatusCode;
  if ('seconds' in refusal) http.header('Retry-After', String(refusal.seconds));
  http.set('refusal', refusal.code);
  if (status === 401) http.header('WWW-Authenticate', 'Bearer');
  return http.body(JSON.stringify(body), status, { 'Content-Type': 'application/problem+json' });
}
