// A browser that has given the right password keeps a mark of it, so that strangers' guesses are not held against it.
// The password's salted hash signs the mark: no server has to remember it, and a new password ends all the old marks.
import { createHmac, timingSafeEqual } from 'node:crypto';
import { newSecret } from './secrets.ts';

export function newMark(passwordHash: string, nonce = newSecret()): string {
  return `${nonce}.${createHmac('sha256', passwordHash).update(nonce).digest('base64url')}`;
}

export function findMark(marks: string[], passwordHash: string): string | undefined {
  return marks.find((mark) => {
    const [given, genuine] = [Buffer.from(mark), Buffer.from(newMark(passwordHash, mark.split('.')[0]))];
    return given.length === genuine.length && timingSafeEqual(given, genuine);
  });
}
