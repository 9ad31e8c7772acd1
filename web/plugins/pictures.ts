import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { PICTURES } from '../src/pictures/set.ts';

const MODULE = 'virtual:pictures';
const CREDIT = '<!-- Fluent Emoji, (c) Microsoft Corporation, MIT licence -->';

interface IconSet {
  icons: Record<string, { body: string }>;
}

function drawings(): [key: string, svg: string][] {
  const { icons }: IconSet = createRequire(import.meta.url)('@iconify-json/fluent-emoji-flat/icons.json');
  return Object.keys(PICTURES).map((key) => {
    const icon = icons[key.replaceAll('_', '-')];
    if (!icon) throw new Error(`Fluent Emoji has no picture named ${key}.`);
    return [key, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${CREDIT}${icon.body}</svg>`];
  });
}

/** Writes a cacheable file for each picture of the set, from Microsoft's Fluent Emoji (MIT). */
export function pictures(): Plugin {
  let building = false;
  return {
    name: 'pitchin-pictures',
    configResolved: ({ command }) => {
      building = command === 'build';
    },
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const set = JSON.stringify(Object.fromEntries(drawings()));
      if (!building)
        return `const set = ${set}; export const addressOf = (key) => 'data:image/svg+xml,' + encodeURIComponent(set[key]);`;
      const folder = `assets/pictures-${createHash('sha256').update(set).digest('hex').slice(0, 8)}`;
      for (const [key, source] of drawings())
        this.emitFile({ type: 'asset', fileName: `${folder}/${key}.svg`, source });
      // The service worker fetches the whole set in one request.
      this.emitFile({ type: 'asset', fileName: `${folder}.json`, source: set });
      return `export const addressOf = (key) => '${folder}/' + key + '.svg';`;
    },
  };
}
