import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { z } from 'zod';
import { operations } from '../../src/schema/operations.ts';

const MODULE = 'virtual:routes';

function shapes(): string {
  const read = Object.values(operations).filter(({ method }) => method === 'get');
  const schemas = read.map(({ response }) => z.toJSONSchema(response, { unrepresentable: 'any' }));
  return createHash('sha256').update(JSON.stringify(schemas)).digest('hex').slice(0, 12);
}

/** Gives the app each operation's method and path without the schemas, which would bring zod into the bundle. */
export function routes(): Plugin {
  const table = Object.fromEntries(Object.entries(operations).map(([id, { method, path }]) => [id, { method, path }]));
  return {
    name: 'pitchin-routes',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) =>
      id === `\0${MODULE}` ? `export const routes = ${JSON.stringify(table)}, shapes = '${shapes()}';` : undefined,
  };
}
