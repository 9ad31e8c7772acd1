// What a listener stores: its health, how far it has looked, and on a shared database, its lease.

import type { Instant } from '../../schema/basics.ts';
import type { ChatChannel, Trouble } from '../../schema/channels.ts';
import type { ChannelRecord } from '../../store/channels.ts';
import { holdChannels, noteChecked, noteHealth, releaseChannels } from '../../store/write/channel-rows.ts';
import { holdConnections, releaseConnections } from '../../store/write/connection-rows.ts';
import type { Households } from '../work/households.ts';

type Listened = ChannelRecord<ChatChannel>;

export function reportListening(households: Households, via: Listened, trouble: Trouble | null): Promise<void> {
  return households.writeRows([noteHealth(via, 'listening', trouble, households.now())]);
}

export function reportChecked(households: Households, via: Listened, until: Instant): Promise<void> {
  return households.writeRows([noteChecked(via, until)]);
}

export function takeLeases(households: Households, holder: string, length: number): Promise<void> {
  const now = households.now();
  return households.writeRows([holdChannels(holder, now, now + length), holdConnections(holder, now, now + length)]);
}

export function giveUpLeases(households: Households, holder: string): Promise<void> {
  return households.writeRows([releaseChannels(holder), releaseConnections(holder)]);
}
