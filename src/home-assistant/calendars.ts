import { z } from 'zod';
import { afterInstant } from '../engines/time/duration.ts';
import { HOUR } from '../engines/time/zone.ts';
import type { Instant } from '../schema/basics.ts';
import type { Household } from '../schema/records.ts';
import type { Link } from './link.ts';
import type { Mirror } from './mirror.ts';

const Event = z.object({ summary: z.string().default(''), start: z.string(), end: z.string() });
const Agenda = z.object({ response: z.record(z.string(), z.object({ events: z.array(Event) })) });

/** Reads the events that could make someone due back. A calendar that fails keeps those it had. */
export async function readCalendars(link: Link, mirror: Mirror, { settings }: Household, now: Instant): Promise<void> {
  const { time_zone: zone, housekeeping } = settings;
  if (!housekeeping.enabled) return;
  const service_data = {
    start_date_time: new Date(afterInstant(zone, now, housekeeping.grace, -1)).toISOString(),
    end_date_time: new Date(afterInstant(zone, now, housekeeping.due_back_within) + HOUR).toISOString(),
  };
  const read = async (calendar: string): Promise<void> => {
    const target = { entity_id: [calendar] };
    const answer = await link
      .callService({ domain: 'calendar', service: 'get_events', service_data, target, return_response: true })
      .catch(() => undefined);
    const events = Agenda.safeParse(answer).data?.response[calendar]?.events;
    // A whole day names no time to be back.
    const timed = events
      ?.filter(({ start }) => start.includes('T'))
      .map(({ summary, start, end }) => ({ summary, start: Date.parse(start), end: Date.parse(end) }))
      .filter(({ start, end }) => start <= end);
    if (timed) mirror.setEvents(calendar, timed);
  };
  await Promise.all([...new Set(housekeeping.calendars.map(({ entity }) => entity))].map(read));
}
