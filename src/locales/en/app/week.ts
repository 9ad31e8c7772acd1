export const week = {
  title: 'Week to print',
  open: 'Print the week',
  print: 'Print',
  empty: 'Nothing to do this week',
  anyone: 'Anyone',
  away: 'Away',
  box: 'To do',
  late: 'Late',
  by: 'by {time}',
  byDay: 'by {day, date, ::EEEE}',
  anyDay: 'any day',
} as const;
