// A bundle must carry the licences of the packages in it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const RULE = `\n\n${'-'.repeat(80)}\n\n`;
const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice)/i;

function packageFolder(file) {
  return /^\0?(.*node_modules\/(?:@[^/]+\/)?[^/]+)/.exec(file.replaceAll('\\', '/'))?.[1];
}

/** Some packages keep their licence at the end of the README, and a few only name it. */
function licenceText(folder) {
  const names = readdirSync(folder);
  const read = (name) => readFileSync(join(folder, name), 'utf8').trim();
  const files = names.filter((name) => LICENCE_FILE.test(name));
  if (files.length > 0) return files.map(read).join('\n\n');
  const readme = names.find((name) => /^readme/i.test(name));
  return readme && /^#* *licen[cs]e\s*$[\s\S]*/im.exec(read(readme))?.[0];
}

function notice(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const text = licenceText(folder);
  if (!license && !text) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const heading = [`${name} ${version}`, license, author?.name ?? author].filter(Boolean).join(', ');
  return text ? `${heading}\n\n${text}` : heading;
}

/** `bundled` holds the absolute path of every file that went into the bundle; `others` are notices as they stand. */
export function writeNotices(target, bundled, others = []) {
  const folders = [...new Set(bundled.map(packageFolder))].filter(Boolean).sort();
  writeFileSync(target, `${[...folders.map(notice), ...others].join(RULE)}\n`);
}
