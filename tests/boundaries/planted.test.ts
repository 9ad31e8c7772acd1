// A check that cannot fail proves nothing. Each is shown violations, and look-alikes that it must let through.
import { describe, expect, it } from 'vitest';
import { checkDevices } from './devices.ts';
import { checkPurity } from './purity.ts';
import { checkSignals } from './signals.ts';
import { parseSource } from './source.ts';
import { checkText } from './text.ts';
import { checkWords } from './words.ts';
import { checkWritePath } from './write-path.ts';

const ENGINE = 'src/engines/chores/planted.ts';
const ROUTE = 'src/api/planted.ts';
const MANAGER = 'src/managers/planted.ts';
const SCREEN = 'web/src/today/Planted.tsx';

const BOUNDARIES = [
  {
    name: 'pure engines',
    check: checkPurity,
    caught: [
      [ENGINE, "import { readFileSync } from 'node:fs';"],
      [ENGINE, "import { nanoid } from 'nanoid';"],
      [ENGINE, "import type { Store } from '../../store/tables.ts';"],
      [ENGINE, "export * from '../../runtime/clock.ts';"],
      [ENGINE, "await import('fs');"],
      [ENGINE, 'await import(name);'],
      [ENGINE, 'Date.now();'],
      [ENGINE, "Date['now']();"],
      [ENGINE, 'const { now } = Date;'],
      [ENGINE, 'new Date();'],
      [ENGINE, 'Temporal.Now.instant();'],
      [ENGINE, 'Math.random();'],
      [ENGINE, 'crypto.randomUUID();'],
      [ENGINE, 'setTimeout(ring, 1);'],
      [ENGINE, 'fetch(url);'],
      [ENGINE, 'const tools = { process };'],
      [ENGINE, 'globalThis.Date;'],
      ['src/schema/planted.ts', 'console.log(1);'],
    ],
    allowed: [
      [ENGINE, "import { z } from 'zod'; import { Id } from '../../schema/basics.ts';"],
      [ENGINE, 'new Date(context.now); job.process({ fetch: 1 });'],
      ['src/runtime/planted.ts', 'Date.now();'],
    ],
  },
  {
    name: 'one write path',
    check: checkWritePath,
    caught: [
      [ROUTE, "import { Writer } from '../store/write/writer.ts';"],
      ['src/store/past.ts', "export { Writer } from './write/writer.ts';"],
      ['src/store/past.ts', "import { sql as raw } from 'kysely';"],
      ['src/store/past.ts', "db.updateTable('ledger');"],
      [MANAGER, "store.db.insertInto('ledger');"],
      [ROUTE, 'const { deleteFrom } = db;'],
      [ROUTE, "db.schema.dropTable('ledger');"],
      [ROUTE, "import pg from 'pg';"],
      [ROUTE, 'households.transact(id, act);'],
      [ROUTE, 'call.households.writeAccess([]);'],
      ['src/cli/planted.ts', 'households?.begin(household);'],
    ],
    allowed: [
      [MANAGER, "import { Conflict } from '../store/write/change.ts'; households.transact(id, act);"],
      ['src/store/write/planted.ts', "import { sql } from 'kysely'; db.insertInto('ledger');"],
      ['src/store/past.ts', "import type { Selectable } from 'kysely'; db.selectFrom('ledger');"],
      [ROUTE, 'households.run(actor, command);'],
    ],
  },
  {
    name: 'signals, not calls',
    check: checkSignals,
    caught: [
      [MANAGER, "import { pointReactions } from './points.ts';"],
      [MANAGER, "await import('./accounts/links.ts');"],
      ['src/managers/accounts/planted.ts', "export * from '../members.ts';"],
      ['src/managers/work/planted.ts', "import { claimCommands } from '../claims.ts';"],
    ],
    allowed: [
      [MANAGER, "import { withChore } from './work/manager.ts';"],
      ['src/managers/accounts/planted.ts', "import { newSecret } from './secrets.ts';"],
      ['src/managers/work/pipeline.ts', "import { claimCommands } from '../claims.ts';"],
    ],
  },
  {
    name: 'no text in code',
    check: checkText,
    caught: [
      [ROUTE, "const detail = 'That chore is gone.';"],
      [ROUTE, "io.err('not found');"],
      ['src/formats/planted.ts', "const problem = 'not a list';"],
      [ROUTE, "io.out('Saved.');"],
      [ROUTE, `const line = \`\${name} has done it\`;`],
      [ROUTE, `const line = \`Hello, \${name}\`;`],
      [ROUTE, "new Failure('The port is taken');"],
      [ROUTE, "const page = '<h1>Nothing here</h1>';"],
      [SCREEN, '<button>Done</button>;'],
      [SCREEN, "<p>{late ? 'Late' : null}</p>;"],
      [SCREEN, '<button aria-label="Close" />;'],
      [SCREEN, "<input placeholder={'Name'} />;"],
      [SCREEN, '<a title="Home" />;'],
      [SCREEN, '<img alt="Broom" />;'],
    ],
    allowed: [
      ['src/locales/en/planted.ts', "const gone = 'That chore is gone.';"],
      ['src/formats/planted.ts', "const icons = 'broom vacuum robot-vacuum';"],
      [ROUTE, "throw new Error('A household has no admin');"],
      [ROUTE, "command('simulate <file...>').option('--host <address>');"],
      ['src/store/migrations.ts', "sql`select one from two`; run('create table if not exists ledger');"],
      [SCREEN, "<p className=\"card wide\" title={t('today.title')}>{state === 'late' ? t('late') : '·'}</p>;"],
    ],
  },
  {
    name: 'one place that calls a device',
    check: checkDevices,
    caught: [
      [ROUTE, "link.callService({ domain: 'lock', service: 'unlock' });"],
      [ROUTE, 'const { callService } = link;'],
      [ROUTE, "import { callDevice } from '../home-assistant/devices.ts';"],
      [ROUTE, "import { signIn } from '../home-assistant/socket.ts';"],
      [ROUTE, "import { callService } from 'home-assistant-js-websocket/dist/commands.js';"],
      [ROUTE, "import { WebSocket } from 'ws';"],
      [ROUTE, "fetch(url + '/api/services/lock/unlock');"],
      [SCREEN, "socket.send({ type: 'call_service' });"],
      ['src/home-assistant/link.ts', "send({ type: 'execute_script' });"],
      ['src/home-assistant/mirror.ts', "link.callService({ domain: 'notify', service });"],
      ['src/home-assistant/phones.ts', 'link.callService({ domain, service });'],
      ['src/home-assistant/phones.ts', "link.callService({ domain: 'notify', ...call });"],
      ['src/home-assistant/calendars.ts', "link.callService({ domain: 'calendar', service: 'create_event' });"],
    ],
    allowed: [
      [ROUTE, "import type { Door } from '../home-assistant/socket.ts';"],
      ['src/home-assistant/devices.ts', 'link.callService(call);'],
      ['src/home-assistant/phones.ts', "link.callService({ domain: 'notify', service });"],
    ],
  },
  {
    name: 'words',
    check: checkWords,
    caught: [
      [ROUTE, 'const kidId = 1;'],
      [ROUTE, 'const MAX_PARENTS = 2;'],
      [SCREEN, '// Only a parent may.'],
      ['src/locales/en/planted.ts', "const title = 'Kids';"],
      ['src/formats/kidschores/planted.ts', 'interface ChoreEntity {}'],
      ['src/home-assistant/planted.ts', 'const isParent = true;'],
      ['src/engines/chores/homework.ts', 'const entity = chore;'],
    ],
    allowed: [
      [SCREEN, 'row.parentElement; const identity = transparent; // From KidsChores.'],
      ['src/formats/kidschores/planted.ts', 'const { kids, parents } = file;'],
      ['src/home-assistant/planted.ts', 'const entities = [];'],
      ['web/src/home/Planted.tsx', 'const entities = [];'],
    ],
  },
];

describe.each(BOUNDARIES)('$name', ({ check, caught, allowed }) => {
  it.each(caught)('fails %s for: %s', (path, code) => {
    expect(check(parseSource(path, code))).toEqual([expect.stringContaining(`${path}:1 `)]);
  });

  it.each(allowed)('passes %s for: %s', (path, code) => {
    expect(check(parseSource(path, code))).toEqual([]);
  });
});
