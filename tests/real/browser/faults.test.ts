import { join as joinPath } from 'node:path';
import Libsql from 'libsql';
import { expect, onTestFinished } from 'vitest';
import { test } from './fixtures.ts';
import { button, FAMILY, join, row, sees } from './steps.ts';

test('a tap that the server cannot store waits, with the cause, and counts once it can', async ({ pitchin, phone }) => {
  const ana = await join(await phone(await pitchin.importAndServe(FAMILY)));
  const other = new Libsql(joinPath(pitchin.data, 'pitchin.db'));
  onTestFinished(() => void other.close());
  other.exec('pragma busy_timeout = 5000; begin immediate');
  await button(ana, 'Mark Water the plants as done').click();
  await sees(ana, 'Another program has locked the server’s database');
  await sees(row(ana, 'Water the plants'), 'Not sent yet');

  other.exec('rollback');
  await button(ana, /to send$/).waitFor({ state: 'hidden' });
  expect(other.prepare("select cause from ledger where source = 'chore'").all()).toEqual([
    { cause: 'Water the plants' },
  ]);

  // The app opens from its copy when the server answers, but has no database to answer from.
  const detail = 'The server cannot reach its database.';
  await ana.route('**/api/**', (route) => route.fulfill({ status: 503, json: { status: 503, detail } }));
  await ana.reload();
  await sees(ana, 'Water the plants');
  await sees(ana.getByRole('status'), detail);
});
