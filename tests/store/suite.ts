import { describe } from 'vitest';
import { accessTests } from './access.ts';
import { backupTests } from './backups.ts';
import { calendarTests } from './calendars.ts';
import { commitTests } from './commits.ts';
import { doctorTests } from './doctor.ts';
import { erasureTests } from './erasure.ts';
import { goalTests } from './goals.ts';
import type { NewPlace } from './home.ts';
import { migrationTests } from './migrations.ts';
import { pastTests } from './past.ts';
import { phoneTests } from './phones.ts';
import { photoTests } from './photos.ts';
import { recordTests } from './records.ts';
import { statisticsTests } from './statistics.ts';
import { webhookTests } from './webhooks.ts';

/** What every store must do. SQLite runs it in `npm test`, PostgreSQL in `npm run test:real`. */
export function storeSuite(newPlace: NewPlace) {
  describe('records', () => recordTests(newPlace));
  describe('the past', () => pastTests(newPlace));
  describe('statistics', () => statisticsTests(newPlace));
  describe('goals', () => goalTests(newPlace));
  describe('phones', () => phoneTests(newPlace));
  describe('photos', () => photoTests(newPlace));
  describe('webhooks', () => webhookTests(newPlace));
  describe('calendar links', () => calendarTests(newPlace));
  describe('access', () => accessTests(newPlace));
  describe('backups', () => backupTests(newPlace));
  describe('erasing a member', () => erasureTests(newPlace));
  describe('the doctor', () => doctorTests(newPlace));
  describe('commits', () => commitTests(newPlace));
  describe('migrations', () => migrationTests(newPlace));
}
