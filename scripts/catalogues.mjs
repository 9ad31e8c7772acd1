import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

/**
 * An esbuild plugin that moves each language’s catalogue to a JSON file in `folder`, beside the parts of a split bundle.
 * Wording is synchronous, so `import()` cannot keep the languages that nobody reads out of memory.
 */
export function cataloguesOnDemand(folder) {
  async function load({ path }) {
    const { outputFiles } = await build({ entryPoints: [path], bundle: true, format: 'esm', write: false });
    const { catalogues } = await import(
      `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`
    );
    mkdirSync(folder, { recursive: true });
    const getters = Object.entries(catalogues).map(([code, catalogue]) => {
      const json = JSON.stringify(catalogue);
      const name = `${code}-${createHash('sha256').update(json).digest('hex').slice(0, 8)}.json`;
      writeFileSync(join(folder, name), json);
      return `get ${code}() { return read('./${name}'); }`;
    });
    const contents = `import { createRequire } from 'node:module';
      const read = createRequire(import.meta.url);
      export const catalogues = { ${getters.join(', ')} };`;
    return { contents };
  }
  return { name: 'catalogues', setup: ({ onLoad }) => onLoad({ filter: /locales.catalogues\.ts$/ }, load) };
}
