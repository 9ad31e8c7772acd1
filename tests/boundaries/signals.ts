import { type Check, importsOf, violation } from './source.ts';

const SHARED = 'work';
const PIPELINE = 'src/managers/work/pipeline.ts';

/** A manager is a file or a folder directly under src/managers. */
function managerOf(path: string) {
  return /^src\/managers\/([^/.]+)/.exec(path)?.[1];
}

export const checkSignals: Check = (source) => {
  const own = managerOf(source.path);
  if (!own || source.path === PIPELINE) return [];
  return importsOf(source)
    .filter(({ target }) => ![undefined, own, SHARED].includes(managerOf(target)))
    .map(({ node, target }) => violation(source, node, `imports ${target}`));
};
