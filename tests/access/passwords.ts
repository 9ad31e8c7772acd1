// A hash names its own cost, so tests that check hundreds of passwords store cheap ones.
import { scryptSync } from 'node:crypto';
import { onTestFinished, vi } from 'vitest';
import * as secrets from '../../src/managers/accounts/secrets.ts';
import type { Households } from '../../src/managers/work/households.ts';
import { savePin } from '../../src/store/write/wall-rows.ts';

export const PASSWORD = 'correct horse battery';
export const PIN = '24681357';

function cheapHash(password: string) {
  const salt = secrets.newSecret();
  return `scrypt$2$1$1$${salt}$${scryptSync(password, salt, 32, { N: 2, r: 1, p: 1 }).toString('base64url')}`;
}

/** For those that the server makes during this test. */
export function hashCheaply() {
  const hashing = vi.spyOn(secrets, 'hashPassword').mockImplementation(async (password) => cheapHash(password));
  onTestFinished(() => hashing.mockRestore());
}

export function givePassword(households: Households, household: string, member: string, username: string) {
  hashCheaply();
  const account = { member, username, password_hash: cheapHash(PASSWORD) };
  return households.writeAccess([{ write: 'set_account', household, account }]);
}

export function givePin(households: Households, household: string, member: string) {
  return households.writeRows([savePin(household, { member, pin_hash: cheapHash(PIN), misses: 0, locked_until: 0 })]);
}
