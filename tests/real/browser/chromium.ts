import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** Leads to loopback, and unlike `localhost` counts as an insecure address. */
export const PLAIN_HOST = 'pitchin.test';

/** The shell is Chromium without its windows, and much quicker. Only the whole browser installs apps and shows notifications. */
export type Build = 'shell' | 'whole';

function findChromium(build: Build): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const names = build === 'shell' ? ['chromium-headless-shell', ...NAMES] : NAMES;
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = (process.env.CHROMIUM ? [process.env.CHROMIUM] : onPath).find((path) => existsSync(path));
  if (found) return found;
  throw new Error(
    'Chromium was not found. Install it (Debian: `apt-get install chromium`), or set CHROMIUM to its path.',
  );
}

export function launchChromium(build: Build = 'shell'): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(build),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
    ],
  });
}
