name: Nobody misses the times that there were no days left for
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Di }, { name: Ed }, { name: Pat, approver: true }]
chores:
  - { name: Piano, assignees: [Ana, Ben, Cy, Di, Ed], times: 3, max_per_day: 1, due: 2027-03-07, repeat: FREQ=WEEKLY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - pause: { member: Ana, by: Pat, until: 2027-03-07T18:00 }
  - pause: { member: Ben, by: Pat, until: 2027-03-05T18:00 }
  - complete: { chore: Piano, member: Cy, by: Pat }
  - pause: { member: Cy, by: Pat }
  - pause: { member: Ed, by: Pat, until: 2027-03-13T09:00 }
  - { at: 2027-03-06T09:00, resume: { member: Cy, by: Pat } }
  - at: 2027-03-07T19:00
    pause: { member: Di, by: Pat, from: 2027-03-01, until: 2027-03-06T12:00 }
    expect: { shares: { Piano/Ana: { state: due } } }
  # Ben had three days left, and Cy two days for two times.
  - at: 2027-03-08T00:00
    expect: { shares: { Piano/Ana: { missed: 0 }, Piano/Ben: { missed: 1 }, Piano/Cy: { missed: 1 }, Piano/Di: { missed: 0 } } }
  # Ed's second week began while he was away.
  - at: 2027-03-15T00:00
    expect: { shares: { Piano/Ana: { missed: 1 }, Piano/Ed: { missed: 0 } } }
---
name: What nothing has asked for cannot be claimed
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Hang up, assignees: [Ana], points: 2, on_demand: true, auto_approve: true }
start: 2027-03-01T08:00
steps:
  - { claim: { chore: Hang up, member: Ana }, refused: not_needed }
  - { complete: { chore: Hang up, member: Ana, by: Pat }, refused: not_needed }
  - set_due: { chore: Hang up, by: Pat, due: 2027-03-01T10:00 }
  - claim: { chore: Hang up, member: Ana }
  - claim: { chore: Hang up, member: Ana }
    refused: not_needed
    expect: { members: { Ana: { points: 2 } } }
---
name: Work logged late leaves the next chore all of its time
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash, assignees: [Ana], then: Hang up, then_within: 2h }
  - { name: Hang up, assignees: [Ben], on_demand: true }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T15:00
    complete: { chore: Wash, member: Ana, by: Pat, made_at: 2027-03-01T09:00 }
    expect: { shares: { Hang up/Ben: { state: pending, due: 2027-03-01T17:00 } } }
---
name: The due day begins at midnight when the clocks change too
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Spring, assignees: [Ana], due: 2027-03-28, due_day_only: true }
  - { name: Autumn, assignees: [Ana], due: 2027-10-31T19:00, due_day_only: true }
  - { name: Both, assignees: [Ana], due: 2027-10-31T19:00, due_day_only: true, claim_window_hours: 2 }
start: 2027-03-27T08:00
steps:
  - { at: 2027-03-27T23:30, claim: { chore: Spring, member: Ana }, refused: not_in_claim_window }
  - { at: 2027-03-28T00:00, claim: { chore: Spring, member: Ana } }
  - { at: 2027-10-30T23:59, claim: { chore: Autumn, member: Ana }, refused: not_in_claim_window }
  - { at: 2027-10-31T00:30, claim: { chore: Autumn, member: Ana } }
  - { at: 2027-10-31T16:59, claim: { chore: Both, member: Ana }, refused: not_in_claim_window }
  - { at: 2027-10-31T17:00, claim: { chore: Both, member: Ana } }
