import type { Ears } from '../../runtime/listener.ts';
import type { ConnectionRecord } from '../../store/connections.ts';

export async function listenToMqtt(_ears: Ears, _via: ConnectionRecord, _signal: AbortSignal): Promise<void> {}
