import { isReachable, watchReachable } from '../api/reach.ts';
import { isDurable } from './device.ts';
import { startInstalling } from './install.ts';
import { startKeeping } from './keeping.ts';
import { hasWaitingTaps } from './queue.ts';
import { followUpgrades } from './upgrade.ts';

export function startOffline(): void {
  startKeeping();
  startInstalling();
  const checkForUpgrade = followUpgrades(() => isReachable() && (isDurable() || !hasWaitingTaps()));
  // A server that comes back may have been upgraded.
  watchReachable(() => isReachable() && checkForUpgrade());
}
