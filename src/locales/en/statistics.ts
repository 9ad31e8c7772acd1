export const statisticsOperationSummaries = {
  get_statistics: 'Read the figures of a day, week, month, year or all time',
  get_report: 'Read a weekly report',
  rebuild_statistics: 'Count the statistics again from history',
} as const;

export const statistics = {
  csv_summary: 'Download history as CSV',
  csv_about:
    'Newest first, with the filters of the history list. UTF-8 with a byte order mark, quoted as in RFC 4180, with times on the household’s clock. Text that a spreadsheet could take for a formula begins with an apostrophe.',
  columns: {
    date: 'Date',
    time: 'Time',
    event: 'Event',
    member: 'Member',
    chore: 'Chore',
    by: 'By',
    sentence: 'What happened',
    minutes: 'Minutes',
    amount: 'Amount',
    account: 'Balance of',
  },
} as const;
