export const calendarOperationSummaries = {
  list_calendar_links: 'The calendar links that you may revoke, without their secrets',
  add_calendar_link: 'Make a link to a member’s calendar, or to the household’s; it is shown only now',
  revoke_calendar_link: 'Revoke a calendar link',
} as const;

export const calendars = {
  feed_summary: 'The coming turns as iCalendar, for whoever has the link',
  of_household: 'Chores: {household}',
  of_member: '{member}’s chores',
  event: '{chore} · {who}',
} as const;
