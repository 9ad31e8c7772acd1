import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { textsIn, wordingBut } from './lost.ts';

export function releaseIn(folder: string) {
  const file = (name: string) => join(folder, name);
  const read = (name: string) => JSON.parse(readFileSync(file(`${name}.json`), 'utf8'));
  const about = read('release');
  return { ...about, file, read, isWording: wordingBut([...about.typed, ...textsIn(read('export'))]) };
}
export type Release = ReturnType<typeof releaseIn>;

export function frozenReleases(): Release[] {
  const versions = readdirSync(import.meta.dirname).filter((name) => /^\d/.test(name));
  if (versions.length === 0) throw new Error('No release is frozen. Run `npm run freeze`.');
  return versions.map((version) => releaseIn(join(import.meta.dirname, version)));
}
