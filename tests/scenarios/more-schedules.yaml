name: A start that does not fit the rule does not use up its count
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Job, assignees: [Ana], due: 2027-03-01T18:00, repeat: "FREQ=WEEKLY;BYDAY=WE;COUNT=2" }
start: 2027-03-01T08:00
steps:
  - expect:
      shares: { Job/Ana: { due: 2027-03-03T18:00 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { due: 2027-03-10T18:00 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { claim_error: archived } }
---
name: Times that passed before the chore was added use up its count
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Job, assignees: [Ana], due: 2027-02-27T18:00, repeat: "FREQ=DAILY;COUNT=4" }
start: 2027-03-01T08:00
steps:
  - expect:
      shares: { Job/Ana: { due: 2027-03-01T18:00 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { due: 2027-03-02T18:00 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { claim_error: archived } }
---
name: A schedule that runs until a date includes that day
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Job, assignees: [Ana], due: 2027-03-01T18:00, repeat: "FREQ=DAILY;UNTIL=20270302" }
start: 2027-03-01T08:00
steps:
  - expect:
      shares: { Job/Ana: { due: 2027-03-01T18:00 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { due: 2027-03-02T18:00 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { claim_error: archived } }
---
name: A schedule that runs until a time in UTC includes that very instant
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Job, assignees: [Ana], due: 2027-03-01T18:00, repeat: "FREQ=DAILY;UNTIL=20270302T170000Z" }
start: 2027-03-01T08:00
steps:
  - expect:
      shares: { Job/Ana: { due: 2027-03-01T18:00 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { due: 2027-03-02T18:00 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { claim_error: archived } }
---
name: The last working day of the month passes over a weekend
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Job, assignees: [Ana], due: 2027-06-01, repeat: "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1" }
start: 2027-03-01T08:00
steps:
  - expect:
      shares: { Job/Ana: { due: 2027-06-30 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { due: 2027-07-30 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { due: 2027-08-31 } }
---
name: A fortnight is counted in weeks that start on Monday
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Job, assignees: [Ana], due: 2027-03-02T18:00, repeat: "FREQ=WEEKLY;INTERVAL=2;BYDAY=TU,SU" }
start: 2027-03-01T08:00
steps:
  - expect:
      shares: { Job/Ana: { due: 2027-03-02T18:00 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { due: 2027-03-07T18:00 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { due: 2027-03-16T18:00 } }
---
name: A rule may start its weeks on Sunday
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Job, assignees: [Ana], due: 2027-03-02T18:00, repeat: "FREQ=WEEKLY;INTERVAL=2;BYDAY=TU,SU;WKST=SU" }
start: 2027-03-01T08:00
steps:
  - expect:
      shares: { Job/Ana: { due: 2027-03-02T18:00 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { due: 2027-03-14T18:00 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { due: 2027-03-16T18:00 } }
---
name: A yearly chore on a leap day falls on 28 February until the next one
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Job, assignees: [Ana], due: 2024-02-29T10:00, repeat: "FREQ=YEARLY" }
start: 2027-01-01T08:00
steps:
  - expect:
      shares: { Job/Ana: { due: 2027-02-28T10:00 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { due: 2028-02-29T10:00 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { due: 2029-02-28T10:00 } }
---
name: A rule that names the 31st leaves out short months
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Job, assignees: [Ana], due: 2027-01-31, repeat: "FREQ=MONTHLY;BYMONTHDAY=31" }
start: 2027-02-01T08:00
steps:
  - expect:
      shares: { Job/Ana: { due: 2027-03-31 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { due: 2027-05-31 } }
---
name: A short month counts as one of a limited number of times
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Job, assignees: [Ana], due: 2027-01-31, repeat: "FREQ=MONTHLY;COUNT=3" }
start: 2027-02-01T08:00
steps:
  - expect:
      shares: { Job/Ana: { due: 2027-02-28 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { due: 2027-03-31 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { claim_error: archived } }
---
name: A schedule begun decades ago keeps its rhythm
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Job, assignees: [Ana], due: 1990-01-01T18:00, repeat: "FREQ=WEEKLY;INTERVAL=2" }
start: 2027-03-01T08:00
steps:
  - expect:
      shares: { Job/Ana: { due: 2027-03-08T18:00 } }
  - skip: { chore: Job, by: Pat }
    expect:
      shares: { Job/Ana: { due: 2027-03-22T18:00 } }
---
name: A chore added at its very due time starts with the next one
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Job, assignees: [Ana], due: 2027-03-01T08:00, repeat: "FREQ=DAILY" }
start: 2027-03-01T08:00
steps:
  - expect:
      shares: { Job/Ana: { due: 2027-03-02T08:00 } }
---
name: A finished schedule stays finished when its chore is reset or skipped
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Drops, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY;COUNT=1, reset: upon_completion }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Drops, member: Ana, by: Pat }
    expect:
      shares: { Drops/Ana: { claim_error: archived } }
  - reset: { chore: Drops, by: Pat }
    expect:
      shares: { Drops/Ana: { claim_error: archived, due: null } }
  - skip: { chore: Drops, mark_as_missed: true, by: Pat }
    expect:
      shares: { Drops/Ana: { claim_error: archived, missed: 0 } }
  - at: 2027-03-01T18:00
    expect:
      shares: { Drops/Ana: { state: pending } }
---
name: One more go at a finished schedule does not bring back its last time
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Drops, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY;COUNT=1, reset: upon_completion }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Drops, member: Ana, by: Pat }
  - set_due: { chore: Drops, due: 2027-03-01T12:00, by: Pat }
  - complete: { chore: Drops, member: Ana, by: Pat }
    expect:
      shares: { Drops/Ana: { claim_error: archived, due: null } }
---
name: An interval with no claim counts from the old due time until it is ahead
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Plants, assignees: [Ana], due: 2027-03-01T18:00, repeat_after: 3d }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-07T18:00
    skip: { chore: Plants, by: Pat }
    expect:
      shares: { Plants/Ana: { due: 2027-03-10T18:00 } }
---
name: An interval keeps its usual time of day after a moved round is done
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Plants, assignees: [Ana], due: 2027-03-01T18:00, repeat_after: 1w }
start: 2027-03-01T08:00
steps:
  - set_due: { chore: Plants, due: 2027-03-03T09:00, by: Pat }
  - at: 2027-03-02T07:00
    complete: { chore: Plants, member: Ana, by: Pat }
    expect:
      shares: { Plants/Ana: { due: 2027-03-09T18:00 } }
