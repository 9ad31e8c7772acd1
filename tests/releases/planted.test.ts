// Each check of a promise is shown to fail for a break, and to pass for an addition.
import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { apiBreaks, type Json } from './api-breaks.ts';
import { lost, wordingBut } from './lost.ts';
import { frozenReleases } from './release.ts';

const [first] = frozenReleases();
const HOME = '/api/v1/households/{household}';
const whole = first.read('openapi');
const paths = ['chores', 'history', 'forgive', 'chat'].map((name) => `${HOME}/${name}`);
const released = { ...whole, paths: Object.fromEntries(paths.map((path) => [path, whole.paths[path]])) };

function afterChanging(change: (parts: Json) => unknown) {
  const document = structuredClone(released);
  const [chores, history] = paths.map((path) => document.paths[path]);
  const body = chores.post.requestBody.content['application/json'].schema;
  const limit = history.get.parameters.find(({ name }: Json) => name === 'limit');
  const { schemas, securitySchemes } = document.components;
  change({ document, chores, history, body, fields: body.properties, limit, schemas, securitySchemes });
  return apiBreaks(released, document);
}

describe('an OpenAPI document', () => {
  it.each<[string, (parts: Json) => unknown]>([
    [`post ${HOME}/chores: removed`, ({ chores }) => delete chores.post],
    ['renamed to make_chore', ({ chores }) => (chores.post.operationId = 'make_chore')],
    ['body.room: removed', ({ fields }) => delete fields.room],
    ['body.criteria: value rotation removed', ({ fields }) => fields.criteria.enum.pop()],
    ['body.assignees: no longer takes type string', ({ fields }) => fields.assignees.anyOf.pop()],
    ['body.room: now required', ({ body }) => body.required.push('room')],
    ['body.points: no longer takes type number', ({ fields }) => (fields.points.type = 'integer')],
    ['body.room: no longer takes type null', ({ fields }) => (fields.room.type = 'string')],
    ['body.name: maxLength was', ({ fields }) => (fields.name.maxLength -= 1)],
    ['body.effort: minimum was 0, is 1', ({ fields }) => (fields.effort.minimum = 1)],
    ['body.labels[]: pattern was undefined', ({ fields }) => (fields.labels.items.pattern = '^a')],
    ['body.name: now takes only listed values', ({ fields }) => (fields.name.enum = ['Dishes'])],
    ['body.schedules.*.due: removed', ({ fields }) => delete fields.schedules.additionalProperties.properties.due],
    ['body.text: maxLength was', ({ schemas }) => (schemas.ChatMessage.anyOf[0].properties.text.maxLength = 9)],
    ['body: application/json removed', ({ chores }) => (chores.post.requestBody.content = {})],
    ['query limit: removed', ({ limit }) => (limit.name = 'most')],
    ['query limit: now required', ({ limit }) => (limit.required = true)],
    ['query limit: maximum was', ({ limit }) => (limit.schema.maximum = 5)],
    ['security changed', ({ history }) => (history.get.security = [])],
    ['security changed', ({ document }) => document.security.pop()],
    ['scheme session: changed', ({ securitySchemes }) => (securitySchemes.session.name = 'other')],
    ['answer 200: removed', ({ chores }) => delete chores.post.responses[200]],
    ['answer default.code: removed', ({ schemas }) => delete schemas.Problem.properties.code],
    ['answer default.type: may now be missing', ({ schemas }) => schemas.Problem.required.shift()],
    ['default.status: may now have type number', ({ schemas }) => (schemas.Problem.properties.status.type = 'number')],
    [
      'default.code: may now have type null',
      ({ schemas }) => (schemas.Problem.properties.code.type = ['string', 'null']),
    ],
  ])('is broken by: %s', (expected, change) => {
    expect(afterChanging(change)).toContainEqual(expect.stringContaining(expected));
  });

  it('may gain operations, optional inputs, fields and values, and loosen its limits', () => {
    const added = afterChanging(({ document, body, fields, limit, history, schemas }) => {
      document.paths['/new'] = history;
      history.get.parameters.push({ name: 'order', in: 'query', schema: { type: 'string' } });
      Object.assign(fields, { colour: { type: 'string' }, effort: { type: ['number', 'null'] } });
      fields.criteria.enum.push('lottery');
      fields.name.description = 'Reworded';
      limit.schema.maximum += 1;
      body.required = [];
      schemas.Problem.properties.hint = { type: 'string' };
      schemas.Problem.required.push('hint', 'setting');
    });
    expect(added).toEqual([]);
  });
});

describe('a recorded answer', () => {
  const recorded = {
    name: 'Red kite',
    said: 'Ana has a kite.',
    state: 'due',
    owners: [{ id: 1 }, { id: 2 }],
    end: null,
  };
  const leeway = { isWording: wordingBut(['Red kite']) };

  it.each([
    [{ name: 'Blue kite' }, '/name: was "Red kite", is "Blue kite"'],
    [{ state: 'open' }, '/state: was "due", is "open"'],
    [{ said: '' }, '/said: was "Ana has a kite.", is ""'],
    [{ end: undefined }, '/end: was null, is missing'],
    [{ owners: [{ id: 1 }] }, '/owners/1: was {"id":2}, is missing'],
    [{ owners: [{ id: 2 }, { id: 1 }] }, '/owners/1: was {"id":2}, is missing'],
    [{ owners: [{ id: '1' }, { id: 2 }] }, '/owners/0/id: was 1, is "1"'],
  ])('has lost something with %j', (change, expected) => {
    expect(lost(recorded, { ...recorded, ...change }, leeway)).toEqual([expected]);
  });

  it('may be reworded, and gain fields and entries', () => {
    const owners = [{ id: 0 }, { id: 1, role: 'admin' }, { id: 2 }];
    expect(lost(recorded, { ...recorded, said: 'A kite for Ana!', owners, colour: 'red' }, leeway)).toEqual([]);
  });
});

it('has this version frozen, and does not freeze it again unasked', () => {
  // Checked first, since the command would otherwise write into the repository.
  expect(frozenReleases().map(({ version }) => version)).toContain(manifest.version);
  const { status, stderr } = spawnSync(process.execPath, ['scripts/freeze.mjs'], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, expect.stringContaining('--replace')]);
});
