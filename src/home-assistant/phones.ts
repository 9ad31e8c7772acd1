// The companion app's notifications. They are messages, so they pass the message gate, and can name no other service.
import { z } from 'zod';
import type { Attempt } from '../channels/outgoing.ts';
import type { Households } from '../managers/work/households.ts';
import type { Outside } from '../runtime/outside.ts';
import type { Id } from '../schema/basics.ts';
import type { Answer } from '../schema/refusals.ts';
import type { Link } from './link.ts';
import { visitHome } from './reach.ts';
import { readAbout } from './registry.ts';
import { Refused } from './trouble.ts';

const PHONE = /^mobile_app_([a-z0-9_]+)$/;

const Services = z.object({ notify: z.record(z.string(), z.unknown()).default({}) });
const Tapped = z.object({ data: z.object({ action: z.string() }) });

export function listPhones(
  { store }: Households,
  outside: Outside,
  household: Id,
): Promise<Answer<{ service: string; name: string }[]>> {
  return visitHome(store, outside, household, async (link) => {
    const { notify } = await link.ask({ type: 'get_services' }, Services);
    return Object.keys(notify)
      .filter((service) => PHONE.test(service))
      .sort()
      .map((service) => ({ service, name: service.replace(PHONE, '$1').replaceAll('_', ' ') }));
  });
}

export async function notifyPhone(
  { store }: Households,
  outside: Outside,
  household: Id,
  service: string,
  { message, title, data }: { message: string; title?: string; data?: object },
): Promise<Attempt> {
  if (!PHONE.test(service)) return { result: 'unreachable', trouble: { code: 'bad_address' } };
  const visited = await visitHome(store, outside, household, async (link): Promise<Attempt> => {
    try {
      await link.callService({ domain: 'notify', service, service_data: { message, title, data } });
      return { result: 'sent' };
    } catch (error) {
      if (!(error instanceof Refused)) return { result: 'unknown', trouble: { code: 'no_answer' } };
      if (error.code !== 'not_found') return { result: 'failed', trouble: { code: 'rejected' } };
      // While Home Assistant starts, a phone's service is not there yet.
      return (await readAbout(link)).running
        ? { result: 'unreachable', trouble: { code: 'bad_address' } }
        : { result: 'later', trouble: { code: 'no_connection' } };
    }
  });
  if (visited.ok) return visited.result;
  const trouble = 'link' in visited.refusal ? visited.refusal.link : undefined;
  if (trouble === 'not_set_up') return { result: 'unreachable', trouble: { code: 'not_set_up' } };
  if (trouble === 'bad_token') return { result: 'failed', trouble: { code: 'bad_credentials' } };
  return { result: 'later', trouble: { code: 'no_connection' } };
}

/** Needs an admin's token. A tap that is made while the link is down is lost. */
export function hearTaps(link: Link, hear: (action: string) => void): Promise<void> {
  return link.subscribe({ type: 'subscribe_events', event_type: 'mobile_app_notification_action' }, (event) => {
    const { data: tap } = Tapped.safeParse(event);
    if (tap) hear(tap.data.action);
  });
}
