import { listReceived } from '../channels/whatsapp/client.ts';
import { readMissed } from '../channels/whatsapp/inbound.ts';
import { DAY, MINUTE } from '../engines/time/zone.ts';
import { reportChecked } from '../managers/channels/listening.ts';
import type { ChannelRecord } from '../store/channels.ts';
import { type Ears, keepListening } from './listener.ts';

const EVERY = 10 * MINUTE;
/** A message can take a while to appear in Twilio's list. */
const OVERLAP = 10 * MINUTE;
/** The webhook of a message this young may be on its way, and knows more: which button was tapped. */
const WEBHOOK_LEAD = 20_000;
const FURTHEST_BACK = 7 * DAY;

/**
 * Twilio does not repeat a webhook that found nobody home, so this fetches what was missed: at start-up, and then now
 * and again, because the way in can be down while the server is up.
 */
export function listenToWhatsApp(ears: Ears, via: ChannelRecord<'whatsapp'>, signal: AbortSignal): Promise<void> {
  const { clock, households, outside } = ears;
  const line = { ...outside.twilio, signal };
  const startedAt = clock.now();
  let checked = via.checked_until;

  return keepListening(ears, via, signal, async () => {
    const until = clock.now() - WEBHOOK_LEAD;
    const since = Math.max(Math.min(checked, until) - OVERLAP, via.set_up_at, until - FURTHEST_BACK);
    const listed = await listReceived(line, via.settings, since);
    if (listed.result !== 'fetched') return listed;

    const ripe = listed.value.filter(({ sent_at }) => sent_at <= until);
    let missedWhileUp = false;
    for (const received of ripe) {
      if (signal.aborted) return {};
      const wasNew = await ears.hear(via.household, readMissed(received));
      missedWhileUp ||= wasNew && received.sent_at > startedAt;
    }
    await reportChecked(households, via, until);
    checked = until;

    const rest = ripe.length < listed.value.length ? WEBHOOK_LEAD : EVERY;
    if (!outside.publicUrl) return { rest, trouble: { code: 'no_public_url' } };
    return { rest, trouble: missedWhileUp ? { code: 'webhook_silent' } : undefined };
  });
}
