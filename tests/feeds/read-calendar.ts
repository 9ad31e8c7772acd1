import ICAL from 'ical.js';

/** By Mozilla's parser, which shares no code with the writer. */
export function readCalendar(text: string) {
  const calendar = new ICAL.Component(ICAL.parse(text));
  const events = calendar.getAllSubcomponents('vevent').map((component) => {
    const { uid, summary, description, sequence, startDate, endDate } = new ICAL.Event(component);
    return { uid, summary, description, sequence, start: startDate.toString(), end: endDate.toString() };
  });
  // It unescapes only the properties that it knows.
  const name = ICAL.design.icalendar.value.text.fromICAL(calendar.getFirstPropertyValue('x-wr-calname'));
  return { name, events: events.sort((a, b) => a.start.localeCompare(b.start)) };
}
