const LAZY = 'lazy';

/** Of an input in esbuild's metafile. */
export function isLazyEntry(input) {
  return input.startsWith(`${LAZY}:`);
}

/**
 * An esbuild plugin. Splitting makes a file for each set of `import()`s that share some code, and Node then spends the
 * start finding dozens of them. Here each of those also imports `core`, so all that `core` needs stays together.
 */
export function oneCore(core) {
  function setup({ onResolve, onLoad, resolve }) {
    onResolve({ filter: /./ }, async ({ kind, path, resolveDir }) => {
      if (kind !== 'dynamic-import') return undefined;
      const found = await resolve(path, { kind: 'import-statement', resolveDir });
      return found.external || found.errors.length > 0 ? undefined : { path: found.path, namespace: LAZY };
    });
    onLoad({ filter: /./, namespace: LAZY }, ({ path }) => ({
      contents: `import ${JSON.stringify(core)}; export * from ${JSON.stringify(path)};`,
      resolveDir: '/',
    }));
  }
  return { name: 'one-core', setup };
}
