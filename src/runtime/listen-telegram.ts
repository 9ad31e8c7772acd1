import { acknowledgeTap, pollUpdates } from '../channels/telegram/client.ts';
import { readUpdate } from '../channels/telegram/updates.ts';
import type { ChannelRecord } from '../store/channels.ts';
import { type Ears, keepListening } from './listener.ts';

/** An empty answer this quick was not a long poll, and asking again at once would spin. */
const SHORTEST_POLL = 1000;

/** Telegram keeps an update until a later poll confirms it, and that poll is made only after the commit. */
export function listenToTelegram(ears: Ears, via: ChannelRecord<'telegram'>, signal: AbortSignal): Promise<void> {
  const { clock } = ears;
  const line = { ...ears.outside.telegram, signal };
  const token = via.settings.bot_token;
  let offset: number | undefined;

  return keepListening(ears, via, signal, async () => {
    const began = clock.now();
    const polled = await pollUpdates(line, token, offset);
    if (polled.result !== 'fetched') return polled;
    // After a quiet week ids start again at random, and an old offset could confirm updates unseen.
    offset = undefined;
    for (const update of polled.value) {
      if (signal.aborted) break;
      const { incoming, tap } = readUpdate(update, via.identity, clock.now());
      if (incoming) await ears.hear(via.household, incoming);
      if (tap) void acknowledgeTap(line, token, tap);
      offset = update.update_id + 1;
    }
    return polled.value.length === 0 ? { rest: began + SHORTEST_POLL - clock.now() } : {};
  });
}
