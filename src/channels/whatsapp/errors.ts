import type { TroubleCode } from '../../schema/channels.ts';
import type { Setback } from '../outgoing.ts';

const TROUBLES: Record<number, TroubleCode> = {
  20003: 'bad_credentials',
  20429: 'rate_limited',
  21211: 'bad_address',
  21212: 'bad_sender',
  21610: 'stopped',
  21655: 'bad_template',
  21656: 'bad_template',
  63003: 'bad_address',
  63007: 'bad_sender',
  63014: 'blocked',
  63015: 'not_in_sandbox',
  63016: 'window_closed',
  63018: 'rate_limited',
  63027: 'bad_template',
  63028: 'bad_template',
  63040: 'bad_template',
  63041: 'bad_template',
  63042: 'bad_template',
};

/** The same numbers come in the answer to a send and, later, in a status callback. */
export function twilioSetback(number: number | undefined): Setback | undefined {
  const code = number === undefined ? undefined : TROUBLES[number];
  return code && { result: code === 'rate_limited' ? 'later' : 'failed', trouble: { code, number } };
}
