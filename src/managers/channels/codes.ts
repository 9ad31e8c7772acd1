// The one-time code that links a chat to a member: twelve digits, which no request about chores looks like.
import { createHash, randomInt } from 'node:crypto';

export function newCode(): string {
  return Array.from({ length: 3 }, () => String(randomInt(10_000)).padStart(4, '0')).join('-');
}

export function isCode(text: string): boolean {
  return /^\d{4}[ -]?\d{4}[ -]?\d{4}$/.test(text.trim());
}

export function hashCode(code: string): string {
  return createHash('sha256').update(code.replace(/\D/g, '')).digest('base64url');
}
