import { errorText, Failure } from '../locales/failure.ts';
import type { Facts, Language, MessageKey } from '../locales/translate.ts';
import type { Id, Instant } from '../schema/basics.ts';
import type { Store } from '../store/tables.ts';

export type Check =
  | 'database'
  | 'version'
  | 'integrity'
  | 'disk'
  | 'clock'
  | 'household'
  | 'ledger'
  | 'outbox'
  | 'home_assistant'
  | 'mqtt'
  | 'telegram'
  | 'whatsapp'
  | 'webhook'
  | 'sign_on'
  | 'backup';

export interface Verdict {
  ok: boolean;
  /** What was found and, if that is a fault, what to do about it. */
  message: string;
}

export interface Finding extends Verdict {
  check: Check;
  household?: Listed;
}

export interface Listed {
  id: Id;
  name: string;
}

/** A database whose tables are this version's. */
export interface Patient {
  store: Store;
  households: Listed[];
  now: Instant;
  language: Language;
}

export function fine({ t }: Language, key: MessageKey, facts?: Facts): Verdict {
  return { ok: true, message: t(key, facts) };
}

export function fault({ t }: Language, key: MessageKey, facts?: Facts): Verdict {
  return { ok: false, message: t(key, facts) };
}

export function faultIn(language: Language, error: unknown): Verdict {
  return error instanceof Failure
    ? fault(language, error.key, error.facts)
    : fault(language, 'doctor.unchecked', { cause: errorText(error) });
}

/** A check that cannot be made is a fault, and no reason to leave out the others. */
export async function examine(
  language: Language,
  about: Pick<Finding, 'check' | 'household'>,
  look: () => Promise<Verdict | Verdict[]>,
): Promise<Finding[]> {
  const verdicts = await look().catch((error: unknown) => faultIn(language, error));
  return [verdicts].flat().map((verdict) => ({ ...about, ...verdict }));
}
