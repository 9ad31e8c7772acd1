import { networkInterfaces } from 'node:os';

/** Home Assistant listens on every interface and looks around by itself, so it starts only where it can reach nothing. */
export function requireLoopbackOnly() {
  if (process.platform === 'linux' && Object.keys(networkInterfaces()).join() === 'lo') return;
  throw new Error('These tests run only in a network namespace of their own, on Linux. Use `npm run test:home`.');
}

let taken = 0;

/** The namespace is ours alone. These lie below the ports that the system hands out, so they stay free over a restart. */
export function reservePort() {
  taken += 1;
  return 10_000 + Number(process.env.VITEST_POOL_ID ?? 0) * 100 + taken;
}
