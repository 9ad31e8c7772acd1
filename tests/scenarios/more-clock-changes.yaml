name: Where the clocks skip midnight, the day ends at one in the morning
household: { time_zone: America/Santiago }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-09-04, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-09-04T08:00
steps:
  - at: 2027-09-04T23:59
    expect:
      shares: { Dishes/Ana: { state: due, missed: 0 } }
  - at: 2027-09-05T01:00
    expect:
      shares: { Dishes/Ana: { state: due, due: 2027-09-05, last_missed: 2027-09-05T01:00 } }
  - at: 2027-09-06T00:00
    expect:
      shares: { Dishes/Ana: { missed: 2 } }
---
name: Where the last hour of the day happens twice, the day ends after the second
household: { time_zone: America/Santiago }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-04-03T23:30, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-04-03T08:00
steps:
  - at: 2027-04-03T23:30
    expect:
      shares: { Dishes/Ana: { state: overdue } }
  - at: 2027-04-03T23:15-04:00
    expect:
      shares: { Dishes/Ana: { state: overdue, missed: 0 } }
  - at: 2027-04-04T00:00
    expect:
      shares: { Dishes/Ana: { missed: 1, due: 2027-04-04T23:30 } }
---
name: Where midnight happens twice, only the first ends a round
household: { time_zone: America/Havana }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Bed, assignees: [Ana], pending_claim: clear }
start: 2027-11-06T08:00
steps:
  - at: 2027-11-07T00:30
    claim: { chore: Bed, member: Ana }
  - at: 2027-11-07T00:30-05:00
    expect:
      shares: { Bed/Ana: { state: claimed } }
  - at: 2027-11-08T00:00
    expect:
      shares: { Bed/Ana: { state: pending } }
      chores: { Bed: { waiting: 0 } }
---
name: A gap of half an hour moves a chore by half an hour
household: { time_zone: Australia/Lord_Howe }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Job, assignees: [Ana], due: 2027-10-02T02:15, repeat: "FREQ=DAILY" }
start: 2027-10-01T08:00
steps:
  - expect:
      shares: { Job/Ana: { due: 2027-10-02T02:15 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { due: 2027-10-03T02:45 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { due: 2027-10-04T02:15 } }
---
name: An hourly chore is due once in the hour that the clocks skip into
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Job, assignees: [Ana], due: 2027-03-28T01:30, repeat: "FREQ=HOURLY" }
start: 2027-03-28T01:00
steps:
  - expect:
      shares: { Job/Ana: { due: 2027-03-28T01:30 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { due: 2027-03-28T03:30 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { due: 2027-03-28T04:30 } }
---
name: An hourly chore is due once in the hour that happens twice
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Job, assignees: [Ana], due: 2027-10-31T01:30, repeat: "FREQ=HOURLY" }
start: 2027-10-31T01:00
steps:
  - expect:
      shares: { Job/Ana: { due: 2027-10-31T01:30 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { due: 2027-10-31T02:30 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { due: 2027-10-31T03:30 } }
---
name: A window of a day follows the calendar, and one of 24 hours does not
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Bins, assignees: [Ana], due: 2027-03-28T18:00, due_window: 1d }
  - { name: Post, assignees: [Ana], due: 2027-03-28T18:00, due_window: 24h }
start: 2027-03-27T08:00
steps:
  - at: 2027-03-27T17:00
    expect:
      shares:
        Bins/Ana: { state: pending }
        Post/Ana: { state: due }
  - at: 2027-03-27T18:00
    expect:
      shares: { Bins/Ana: { state: due } }
---
name: A weekly chore is excused in the week that is an hour longer
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Bins, assignees: [Ana], due: 2027-10-25T18:00, repeat: FREQ=WEEKLY }
start: 2027-10-25T08:00
steps:
  - pause: { member: Ana, until: 2027-10-26, by: Pat }
  - at: 2027-10-27T00:00
    expect:
      shares: { Bins/Ana: { state: pending, due: 2027-11-01T18:00 } }
