export const sheet = {
  members: 'Members: {names}.',
  problems: {
    also: '{problem} Also look at {cells}.',
    save_as:
      '{kind, select, xls {This is an old Excel file (.xls), or one with a password. Open it and save it, with no password, as} numbers {This is a Numbers file. In Numbers, choose File, Export To, and save it as} other {Pitchin does not read this kind of spreadsheet. Open it and save it as}} an Excel workbook (.xlsx) or CSV.',
    not_a_workbook: 'This zip file is not a workbook. If the file to import is inside it, unpack it first.',
    damaged: 'The workbook is damaged or cut short. Open it in your spreadsheet program and save it again.',
    too_large:
      'The spreadsheet has more than {limit, number} {what, select, rows {rows} columns {columns} cells {cells} sheets {sheets} characters {characters} people {people} chores {chores} zipEntries {parts} unpackedBytes {MB when unpacked} other {MB}}, which is the most that Pitchin reads. Copy just the chores into a new file.',
    open_quote:
      'Row {row}: a quotation mark is opened and never closed. Close it, or check that the file was not cut short.',
    cut_short:
      'Row {row} stops early, so the file was probably cut short. Save it again or, if the row is whole, end it with a line break.',
    no_table:
      'No list of chores was found. It needs a row of headings, such as “Chore”, “Who” and “When”, with the chores below it. The template shows how.',
    no_such_sheet: 'There is no sheet “{name}”. The sheets are: {names}.',
    which_way: 'Cell {cell}: are the rows of this chart chores or people? Write “Chore” or “Who” above their column.',
    which_way_across:
      'Cell {cell}: do the columns of this chart stand for chores or people? Write “Chore” or “Who” in this cell.',
    same_heading:
      'Cell {cell}: “{value}” means the same as the heading in {other}. Rename or remove one. Lists that stand side by side go one below the other.',
    stray_cell:
      'Cell {cell}: “{value}” is beyond the last heading. If a cell in this row holds a comma or semicolon, put that cell in double quotes.',
    no_name:
      'Cell {cell}: this row has no {shape, select, chores {chore} other {person}}. Write the name here, or delete the row.',
    unsaved_formula:
      'Cell {cell}: the formula’s result is not in the file. Open the file in your spreadsheet program and save it again.',
    formula_error: 'Cell {cell}: {value} is a formula’s error. Type the value, or empty the cell.',
    doubtful_date:
      'Cell {cell}: in “{value}”, either number could be the month. Write the month’s name, or the year first, as in 2027-04-03.',
    bad_date: 'Cell {cell}: “{value}” is not a date. Write it as in 2027-04-23.',
    doubtful_time:
      'Cell {cell}: “{value}” could mean more than one thing. Write a time of day as “17:00” or “5 am”, and a length of time as “15 min”.',
    doubtful_number: 'Cell {cell}: “{value}” could be {large} or {small}. Write it as one of those.',
    bad_points:
      'Cell {cell}: “{value}” is not a number of points. Write 0 or more, with at most two decimals, as in 5 or 2.5.',
    bad_minutes: 'Cell {cell}: “{value}” is not a length of time of up to a day. Write it as “15 min” or “2 h”.',
    bad_schedule:
      'Cell {cell}: “{value}” could not be read as a schedule. Write something like “daily”, “Mon, Wed”, “every 2 weeks”, “2027-04-23” or “18:00”, and put any other words in the notes.',
    clash: 'Cell {cell}: “{value}” does not go with what {other} says about when. Change or empty one of the two.',
    bad_names:
      'Cell {cell}: “{value}” could not be read as names. Write “Ana”, “Ana, Ben”, “everyone” or “anyone”. If people have different days, give each a row.',
    bad_turns:
      'Cell {cell}: “{value}” does not say whether people take turns. Write “yes”, “no”, “together” or “whoever is first”.',
    bad_rota:
      'Cell {cell}: with “{value}”, the weeks do not go round in one order. Name one person for each week, in the same order each time round.',
    shared_quota:
      'Cell {cell}: “{value}” needs people who each do it. For turns, or for anyone, name the days or times instead, as in “Mon, Thu” or “08:00, 18:00”.',
    bad_role: 'Cell {cell}: “{value}” is not a role. Write “child”, “adult” or “admin”.',
    tick_for_chore: 'Cell {cell}: the rows of this chart are people, so write the chore here in place of “{value}”.',
    whose_day:
      'Cell {cell}: this chore names someone on some days and nobody on others. Write a name for each day, or give those days a row under another name.',
  },
  notes: {
    unknown_columns: 'These columns were left out: {names}.',
    people_columns: 'These columns of ticks were read as people: {names}.',
    above_headings: 'These rows are above the headings, and were left out: {names}.',
    rows_left_out: 'These rows were taken for totals or remarks, and left out: {names}.',
    sheets_left_out: 'These sheets were left out, being hidden, not chosen or no list of chores: {names}.',
    sections: 'These were read as headings of the rows below them, and not as chores: {names}.',
    hidden_rows: 'These rows are hidden, and were read like the others: {names}.',
    year_guessed: 'These dates have no year, so the next such day was chosen: {names}.',
    shortened: 'A name, note or list was too long, and was shortened: {names}.',
    look_alikes: 'These names are alike, and were taken for different people: {names}.',
    nobody_named: 'Nobody is named, so anyone can do these: {names}.',
    each_own: 'Nothing says that their people take turns, so each of them does these: {names}.',
    unscheduled: 'Nothing says when, so these can be done at any time and are never late: {names}.',
    ticks_left_out: 'These have a schedule in words, so their ticks were taken for work done, and left out: {names}.',
    days_chosen:
      'These are shared and due several times a week, so days were chosen for them, evenly apart from Monday: {names}.',
    already_done: 'These one-offs are marked as done, and were left out: {names}.',
    days_win: 'These follow the days in the chart, and not their schedule in words: {names}.',
    joined: 'These were on several rows, and are now one chore each: {names}.',
    told_apart: 'Renamed, because another chore has the same name: {names}.',
    money: 'Amounts of money were read as points. The currency can be chosen in the household’s settings.',
    people_across:
      'The names across the top of the chart were read as people. If they are chores, write “Chore” in its corner.',
    chores_across:
      'The names across the top of the chart were read as chores. If they are people, write “Who” in its corner.',
    day_from_above: 'These rows have no day, and were given the one above them: {names}.',
    rewards_left_out: 'Rewards are not read from a spreadsheet, so these rows were left out: {names}.',
    comments: 'Comments attached to cells were left out.',
    no_approvals: 'Nobody is named as checking the others’ work, so approvals are off.',
    no_points: 'No chore has points, so points are off.',
  },
  template: {
    command: 'write a spreadsheet of chores to fill in and import: .xlsx, or .csv if the file’s name ends so',
    summary: 'Download a spreadsheet of chores to fill in',
    written: 'Wrote {file}. Put your own chores in it, then give it to “pitchin import”.',
    exists: '{file} is already there, and was left as it is. Give another name.',
    unwritable: '{file} could not be written ({code}).',
    wrong_ending: 'The template’s name must end in .xlsx or .csv, and “{file}” does not.',
    file: 'chores',
    sheet: 'Chores',
    adult: 'Mum',
    headings: {
      chore: 'Chore',
      who: 'Who',
      turns: 'Take turns',
      when: 'When',
      time: 'Time',
      due: 'Start date',
      points: 'Points',
      minutes: 'Minutes',
      room: 'Room',
      approver: 'Checked by',
      notes: 'Notes',
    },
    // Chore, who, turns, when, room and notes. The reader must understand them.
    rows: {
      bed: 'Make your bed|Ana, Ben|no|daily|Bedroom|',
      dishes: 'Wash the dishes|Ana, Ben|yes|weekdays|Kitchen|Pans too',
      bins: 'Take out the bins|Ben||Mon, Thu||',
      bathroom: 'Clean the bathroom|Ana||every 2 weeks on Saturday|Bathroom|',
      plants: 'Water the plants|anyone||every 3 days||',
    },
  },
} as const;
