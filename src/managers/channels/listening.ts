// What a listener stores: its health, and how far it has looked.

import type { Instant } from '../../schema/basics.ts';
import type { ChatChannel, Trouble } from '../../schema/channels.ts';
import type { ChannelRecord } from '../../store/channels.ts';
import { noteChecked, noteHealth } from '../../store/write/channel-rows.ts';
import type { Households } from '../work/households.ts';
import { writeAsHolder } from '../work/leases.ts';

type Listened = ChannelRecord<ChatChannel>;

export function reportListening(households: Households, via: Listened, trouble: Trouble | null): Promise<void> {
  return writeAsHolder(households, via, noteHealth(via, 'listening', trouble, households.now()));
}

export function reportChecked(households: Households, via: Listened, until: Instant): Promise<void> {
  return writeAsHolder(households, via, noteChecked(via, until));
}
