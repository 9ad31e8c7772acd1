name: A morning chore keeps its time when the clocks go back
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Feed the cat, assignees: [Ana], due: 2027-10-30T07:30, repeat: FREQ=DAILY }
start: 2027-10-30T07:00
steps:
  - complete: { chore: Feed the cat, member: Ana, by: Pat }
  - at: 2027-10-31T07:29
    expect:
      shares: { Feed the cat/Ana: { state: due, due: 2027-10-31T07:30 } }
  - at: 2027-10-31T07:30
    complete: { chore: Feed the cat, member: Ana, by: Pat }
  - at: 2027-11-01T00:00
    expect:
      shares: { Feed the cat/Ana: { state: pending, due: 2027-11-01T07:30 } }
---
name: A time that the clocks skip moves forward for that day only
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Check the lambs, assignees: [Ana], due: 2027-03-27T02:30, repeat: FREQ=DAILY }
start: 2027-03-27T01:00
steps:
  - complete: { chore: Check the lambs, member: Ana, by: Pat }
  - at: 2027-03-28T03:29
    expect:
      shares: { Check the lambs/Ana: { state: due, due: 2027-03-28T03:30 } }
  - complete: { chore: Check the lambs, member: Ana, by: Pat }
  - at: 2027-03-29T00:00
    expect:
      shares: { Check the lambs/Ana: { due: 2027-03-29T02:30 } }
---
name: A time that happens twice is due the first time
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Check the lambs, assignees: [Ana], due: 2027-10-31T02:30, repeat: FREQ=DAILY }
start: 2027-10-30T20:00
steps:
  - at: 2027-10-31T02:29
    expect:
      shares: { Check the lambs/Ana: { state: due } }
  - at: 2027-10-31T02:30
    expect:
      shares: { Check the lambs/Ana: { state: overdue } }
  - at: 2027-10-31T02:10+01:00
    expect:
      shares: { Check the lambs/Ana: { state: overdue } }
---
name: A late-evening weekly chore stays on the household's own weekday
household: { time_zone: America/New_York }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Put the bins out, assignees: [Ana], due: 2027-06-10T21:00, repeat: FREQ=WEEKLY;BYDAY=TH }
start: 2027-06-10T08:00
steps:
  - at: 2027-06-10T20:00
    complete: { chore: Put the bins out, member: Ana, by: Pat }
  - at: 2027-06-10T23:59
    expect:
      shares: { Put the bins out/Ana: { state: approved, due: 2027-06-10T21:00 } }
  - at: 2027-06-11T00:00
    expect:
      shares: { Put the bins out/Ana: { state: pending, due: 2027-06-17T21:00 } }
---
name: A chore on the last day of the month keeps its time of day
household: { time_zone: America/New_York }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Read the meter, assignees: [Ana], due: 2027-04-30T16:00, repeat: FREQ=MONTHLY;BYMONTHDAY=-1 }
start: 2027-04-30T08:00
steps:
  - at: 2027-04-30T15:00
    complete: { chore: Read the meter, member: Ana, by: Pat }
  - at: 2027-05-01T00:00
    expect:
      shares: { Read the meter/Ana: { state: pending, due: 2027-05-31T16:00 } }
  - at: 2027-05-31T16:00
    expect:
      shares: { Read the meter/Ana: { state: overdue } }
---
name: The fourth Monday and the last Monday are different schedules
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Clean the fridge, assignees: [Ana], due: 2027-02-22T18:00, repeat: FREQ=MONTHLY;BYDAY=4MO }
  - { name: Clean the oven, assignees: [Ana], due: 2027-02-22T18:00, repeat: FREQ=MONTHLY;BYDAY=-1MO }
start: 2027-02-22T08:00
steps:
  - complete: { chore: Clean the fridge, member: Ana, by: Pat }
  - complete: { chore: Clean the oven, member: Ana, by: Pat }
  - at: 2027-02-23T08:00
    expect:
      shares:
        Clean the fridge/Ana: { state: pending, due: 2027-03-22T18:00 }
        Clean the oven/Ana: { state: pending, due: 2027-03-29T18:00 }
---
name: A new chore is first due at the next time that fits its rule
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Hoover, assignees: [Ana], due: 2027-06-09T18:00, repeat: "FREQ=WEEKLY;BYDAY=TU,FR" }
  - { name: Feed the cat, assignees: [Ana], due: 2027-06-01T08:00, repeat: FREQ=DAILY }
start: 2027-06-09T08:00
steps:
  - expect:
      shares: { Hoover/Ana: { due: 2027-06-11T18:00 }, Feed the cat/Ana: { state: pending, due: 2027-06-10T08:00 } }
  - at: 2027-06-09T19:00
    complete: { chore: Hoover, member: Ana, by: Pat }
  - at: 2027-06-12T00:00
    expect:
      shares: { Hoover/Ana: { state: pending, due: 2027-06-15T18:00 } }
---
name: A chore with only a date is not late until that day is over
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Return library books, assignees: [Ana], due: 2027-06-08 }
start: 2027-06-07T08:00
steps:
  - at: 2027-06-08T08:00
    expect:
      shares: { Return library books/Ana: { state: due, due: 2027-06-08 } }
  - at: 2027-06-08T23:59
    expect:
      shares: { Return library books/Ana: { state: due } }
  - at: 2027-06-09T00:00
    expect:
      shares: { Return library books/Ana: { state: overdue, due: 2027-06-08 } }
---
name: Work done early settles the occurrence it was for
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Change the filter, assignees: [Ana], due: 2027-07-02T18:00, repeat: FREQ=MONTHLY }
  - {
      name: Test the smoke alarm,
      assignees: [Ana],
      due: 2027-07-02T18:00,
      repeat: FREQ=MONTHLY,
      reset: upon_completion,
    }
start: 2027-06-29T08:00
steps:
  - complete: { chore: Change the filter, member: Ana, by: Pat }
  - complete: { chore: Test the smoke alarm, member: Ana, by: Pat }
    expect:
      shares: { Test the smoke alarm/Ana: { state: pending, due: 2027-08-02T18:00 } }
  - at: 2027-07-02T19:00
    expect:
      shares: { Change the filter/Ana: { state: approved, due: 2027-07-02T18:00 } }
  - at: 2027-07-03T00:00
    expect:
      shares: { Change the filter/Ana: { state: pending, due: 2027-08-02T18:00 } }
---
name: A chore left for weeks needs doing only once
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Mow the lawn, points: 10, assignees: [Ana], due: 2027-06-05T10:00, repeat: FREQ=WEEKLY }
start: 2027-06-04T08:00
steps:
  - at: 2027-06-22T16:00
    expect:
      shares: { Mow the lawn/Ana: { state: overdue, due: 2027-06-05T10:00 } }
  - complete: { chore: Mow the lawn, member: Ana, by: Pat }
    expect:
      shares: { Mow the lawn/Ana: { state: pending, due: 2027-06-26T10:00, missed: 0 } }
      members: { Ana: { points: 10, completed: 1 } }
  - at: 2027-06-23T08:00
    expect:
      shares: { Mow the lawn/Ana: { state: pending, due: 2027-06-26T10:00 } }
---
name: A chore on the 31st falls on the last day of a short month and then returns
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Read the meter, assignees: [Ana], due: 2027-01-31T18:00, repeat: FREQ=MONTHLY, reset: upon_completion }
  - {
      name: Check the tyres,
      assignees: [Ana],
      due: 2027-01-31T18:00,
      repeat: FREQ=MONTHLY;BYMONTHDAY=31,
      reset: upon_completion,
    }
start: 2027-01-31T08:00
steps:
  - complete: { chore: Read the meter, member: Ana, by: Pat }
    expect:
      shares: { Read the meter/Ana: { due: 2027-02-28T18:00 } }
  - complete: { chore: Check the tyres, member: Ana, by: Pat }
    expect:
      shares: { Check the tyres/Ana: { due: 2027-03-31T18:00 } }
  - at: 2027-02-28T10:00
    complete: { chore: Read the meter, member: Ana, by: Pat }
    expect:
      shares: { Read the meter/Ana: { due: 2027-03-31T18:00 } }
  - at: 2027-03-31T10:00
    complete: { chore: Read the meter, member: Ana, by: Pat }
    expect:
      shares: { Read the meter/Ana: { due: 2027-04-30T18:00 } }
---
name: An interval counts from the day of the claim, not of the approval
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Clean the fish tank, assignees: [Ana], due: 2027-03-01T18:00, repeat_after: 1w }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-03T09:00
    claim: { chore: Clean the fish tank, member: Ana }
  - at: 2027-03-05T20:00
    approve: { chore: Clean the fish tank, member: Ana, by: Pat }
    expect:
      shares: { Clean the fish tank/Ana: { state: pending, due: 2027-03-10T18:00 } }
  - at: 2027-03-11T09:00
    skip: { chore: Clean the fish tank, member: Ana, by: Pat }
    expect:
      shares: { Clean the fish tank/Ana: { state: pending, due: 2027-03-17T18:00 } }
---
name: An interval in hours is elapsed time even when the clocks change
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Give the dog its drops, assignees: [Ana], due: 2027-03-27T21:00, repeat_after: 12h }
start: 2027-03-27T08:00
steps:
  - at: 2027-03-27T20:15
    complete: { chore: Give the dog its drops, member: Ana, by: Pat }
    expect:
      shares: { Give the dog its drops/Ana: { due: 2027-03-28T09:15 } }
  - at: 2027-03-28T09:15
    expect:
      shares: { Give the dog its drops/Ana: { state: overdue } }
  - at: 2027-03-28T10:00
    complete: { chore: Give the dog its drops, member: Ana, by: Pat }
    expect:
      shares: { Give the dog its drops/Ana: { state: pending, due: 2027-03-28T22:00 } }
---
name: A chore due twice a day starts its next round at each due time
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Feed the dog, points: 1, assignees: [Ana], due: 2027-03-01T08:00, repeat: "FREQ=DAILY;BYHOUR=8,18" }
start: 2027-03-01T07:00
steps:
  - complete: { chore: Feed the dog, member: Ana, by: Pat }
  - at: 2027-03-01T08:00
    expect:
      shares: { Feed the dog/Ana: { state: pending, due: 2027-03-01T18:00 } }
  - at: 2027-03-01T17:00
    complete: { chore: Feed the dog, member: Ana, by: Pat }
  - at: 2027-03-01T18:00
    expect:
      shares: { Feed the dog/Ana: { state: pending, due: 2027-03-02T08:00, streak: 2 } }
      members: { Ana: { points: 2 } }
---
name: Each member may have their own days for the same chore
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - {
      name: Change the sheets,
      assignees: [Ana, Ben],
      due: 2027-03-01T18:00,
      repeat: FREQ=WEEKLY,
      schedules: { Ben: { due: 2027-03-03T09:00, repeat: FREQ=WEEKLY;INTERVAL=2 } },
    }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Change the sheets, member: Ana, by: Pat }
    expect:
      shares: { Change the sheets/Ben: { due: 2027-03-03T09:00 } }
  - at: 2027-03-02T08:00
    complete: { chore: Change the sheets, member: Ben, by: Pat }
    expect:
      shares: { Change the sheets/Ana: { state: pending, due: 2027-03-08T18:00 } }
  - at: 2027-03-04T00:00
    expect:
      shares: { Change the sheets/Ben: { state: pending, due: 2027-03-17T09:00 } }
---
name: Nothing more is owed once a schedule has run out
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - {
      name: Feed the neighbour's cat,
      assignees: [Ana],
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY;COUNT=2,
      overdue: clear_and_mark_missed,
    }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-02T00:00
    expect:
      members: { Ana: { missed: 1 } }
  - at: 2027-03-03T00:00
    expect:
      members: { Ana: { missed: 2 } }
  - at: 2027-03-10T00:00
    expect:
      members: { Ana: { missed: 2 } }
---
name: A schedule that cannot work is refused
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - add_chore: { by: Pat, name: Sweep, assignees: [Ana], repeat: FREQ=DAILY }
    refused: invalid_chore
  - add_chore: { by: Pat, name: Sweep, assignees: [Ana], repeat_after: 2d }
    refused: invalid_chore
  - add_chore: { by: Pat, name: Sweep, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, repeat_after: 2d }
    refused: invalid_chore
  - add_chore: { by: Pat, name: Sweep, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=MINUTELY;INTERVAL=30 }
    refused: invalid_chore
  - add_chore: { by: Pat, name: Sweep, assignees: [Ana], due: 2027-02-01T18:00, repeat: FREQ=DAILY;COUNT=3 }
    refused: invalid_chore
  - add_chore:
      { by: Pat, name: Sweep, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=HOURLY, reset: at_midnight_multi }
    refused: invalid_chore
  - add_chore: { by: Pat, name: Sweep, assignees: [Ana], due: 2027-03-01, repeat: "FREQ=DAILY;BYHOUR=8,18" }
    refused: invalid_chore
  - add_chore: { by: Pat, name: Sweep, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=HOURLY;INTERVAL=4 }
    expect:
      shares: { Sweep/Ana: { state: pending, due: 2027-03-01T18:00 } }
---
name: Settings that contradict each other are refused
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - add_chore: { by: Pat, name: Sweep, assignees: [Ana], reset: sometimes }
    refused: invalid_chore
  - add_chore: { by: Pat, name: Sweep, assignees: [Ana], due: 2027-03-01T18:00, reset: at_due_date_once }
    refused: invalid_chore
  - add_chore:
      { by: Pat, name: Sweep, assignees: [Ana], due: 2027-03-01T18:00, repeat_after: 2d, reset: at_midnight_once }
    refused: invalid_chore
  - add_chore:
      {
        by: Pat,
        name: Sweep,
        assignees: [Ana],
        due: 2027-03-01T18:00,
        repeat: FREQ=DAILY,
        reset: upon_completion,
        overdue: clear_and_mark_missed,
      }
    refused: invalid_chore
  - add_chore: { by: Pat, name: Sweep, assignees: [Ana], due: 2027-03-01T18:00, overdue: clear_at_approval_reset }
    refused: invalid_chore
  - add_chore:
      {
        by: Pat,
        name: Sweep,
        assignees: [Ana],
        due: 2027-03-01T18:00,
        repeat: FREQ=DAILY,
        criteria: shared,
        schedules: { Ana: { due: 2027-03-02T09:00, repeat: FREQ=DAILY } },
      }
    refused: invalid_chore
  - edit: { chore: Dishes, by: Pat, points: 9, late_claims: false }
    refused: invalid_chore
  - at: 2027-03-01T19:00
    claim: { chore: Dishes, member: Ana }
  - approve: { chore: Dishes, member: Ana, by: Pat }
    expect:
      members: { Ana: { points: 5 } }
---
name: A chore with only a date shows as due for the whole of that day
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Hoover, assignees: [Ana], due: 2027-03-02 }
  - { name: Dust, assignees: [Ana], due: 2027-03-02, due_window: 1h }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T23:59
    expect:
      shares: { Hoover/Ana: { state: pending } }
  - at: 2027-03-02T00:00
    expect:
      shares: { Hoover/Ana: { state: due }, Dust/Ana: { state: pending } }
---
name: A chore done a day late, just before it is due again, settles that time too
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Feed the cat, assignees: [Ana, Ben], due: 2027-03-01T09:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-02T07:59
    complete: { chore: Feed the cat, member: Ana, by: Pat }
    expect:
      shares: { Feed the cat/Ana: { due: 2027-03-02T09:00 } }
  - at: 2027-03-02T08:00
    complete: { chore: Feed the cat, member: Ben, by: Pat }
    expect:
      shares: { Feed the cat/Ben: { due: 2027-03-03T09:00 } }
---
name: A daily chore with only a date, done the day after, counts for that day too
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Hoover, assignees: [Ana], due: 2027-03-01, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-02T10:00
    complete: { chore: Hoover, member: Ana, by: Pat }
    expect:
      shares: { Hoover/Ana: { state: pending, due: 2027-03-03 } }
---
name: An interval in months is added step by step, and a short month gives its last day
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Descale the kettle, assignees: [Ana], due: 2027-03-31T18:00, repeat_after: 1mo }
  - { name: Clean the oven, assignees: [Ana], due: 2027-03-31T18:00, repeat_after: 1mo }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-31T12:00
    complete: { chore: Descale the kettle, member: Ana, by: Pat }
    expect:
      shares: { Descale the kettle/Ana: { due: 2027-04-30T18:00 } }
  - at: 2027-05-02T12:00
    skip: { chore: Clean the oven, by: Pat }
    expect:
      shares: { Clean the oven/Ana: { due: 2027-05-30T18:00 } }
---
name: A chore whose schedule has run out can no longer be claimed
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Give the tablets, assignees: [Ana], due: 2027-03-01T18:00, repeat: "FREQ=DAILY;COUNT=1" }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Give the tablets, member: Ana, by: Pat }
  - at: 2027-03-02T08:00
    claim: { chore: Give the tablets, member: Ana }
    refused: archived
---
name: A chore that could be neither claimed nor closed, or that repeats after no time, is refused
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana] }
start: 2027-03-01T08:00
steps:
  - add_chore:
      {
        by: Pat,
        name: Plants,
        assignees: [Ana],
        due: 2027-03-01T18:00,
        repeat_after: 3d,
        overdue: never,
        late_claims: false,
      }
    refused: invalid_chore
  - add_chore: { by: Pat, name: Plants, assignees: [Ana], due: 2027-03-01T18:00, overdue: never, late_claims: false }
    refused: invalid_chore
  - add_chore: { by: Pat, name: Plants, assignees: [Ana], due: 2027-03-01T18:00, repeat_after: 0d }
    refused: invalid_chore
  - edit: { chore: Dishes, by: Pat, overdue: sometimes }
    refused: invalid_chore
---
name: Very late work settles the next time too on a first-come chore, but not on a shared one or a rotation
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Feed the cat, assignees: [Ana, Ben], criteria: shared_first, due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Sweep, assignees: [Ana, Ben], criteria: shared, due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Bins, assignees: [Ana, Ben], criteria: rotation, due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Sweep, member: Ben, by: Pat }
  - at: 2027-03-02T17:30
    complete: { chore: Feed the cat, member: Ana, by: Pat }
  - complete: { chore: Sweep, member: Ana, by: Pat }
  - complete: { chore: Bins, member: Ana, by: Pat }
    expect:
      shares:
        Feed the cat/Ben: { state: pending, due: 2027-03-03T18:00 }
        Sweep/Ben: { state: due, due: 2027-03-02T18:00 }
        Bins/Ben: { state: due, due: 2027-03-02T18:00 }
---
name: A twice-daily chore done late, just before its second time, settles that time too
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Feed the cat, assignees: [Ana, Ben], due: 2027-03-01T08:00, repeat: "FREQ=DAILY;BYHOUR=8,20" }
start: 2027-03-01T07:00
steps:
  - at: 2027-03-01T18:59
    complete: { chore: Feed the cat, member: Ana, by: Pat }
  - at: 2027-03-01T19:00
    complete: { chore: Feed the cat, member: Ben, by: Pat }
    expect:
      shares: { Feed the cat/Ana: { due: 2027-03-01T20:00 }, Feed the cat/Ben: { due: 2027-03-02T08:00 } }
