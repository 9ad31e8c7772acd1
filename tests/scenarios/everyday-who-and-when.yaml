name: Anyone includes whoever joins later, and nobody answers for it without a due time
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Sweep, assignees: anyone }
  - { name: Post, assignees: anyone, due: 2027-03-02T18:00, repeat: FREQ=WEEKLY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Sweep, member: Pat }
    refused: not_assigned
  - add_member: { name: Ben, by: Pat }
  - complete: { chore: Sweep, member: Ben, by: Pat }
    expect: { shares: { Sweep/Ana: { state: completed_by_other }, Sweep/Ben: { streak: 1 } } }
  - at: 2027-03-04T08:00
    skip: { chore: Sweep, by: Pat, mark_as_missed: true }
    expect:
      shares: { Sweep/Ben: { streak: 1, missed: 0 }, Post/Ana: { missed: 1 }, Post/Ben: { missed: 1 } }
  - configure: { by: Pat, approvals: false }
  - claim: { chore: Sweep, member: Pat }
    expect: { shares: { Sweep/Pat: { state: approved } } }
  - edit: { chore: Sweep, by: Pat, assignees: [Ana] }
  - add_member: { name: Cy, by: Pat }
  - claim: { chore: Sweep, member: Cy }
    refused: not_assigned
---
name: Washing makes hanging it up due, once, and a tap taken back takes that back too
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash, assignees: [Ana], reset: at_midnight_multi, then: Hang up, then_within: 2h }
  - { name: Hang up, assignees: [Ben], on_demand: true }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Hang up, member: Ana, from: Ben }
    refused: nothing_to_take
  - claim: { chore: Wash, member: Ana }
    expect: { shares: { Hang up/Ben: { due: 2027-03-01T10:00 } } }
  - undo: { chore: Wash, member: Ana }
    expect: { shares: { Hang up/Ben: { due: null } } }
  - complete: { chore: Wash, member: Ana, by: Pat }
  - take_back: { chore: Wash, by: Pat }
    expect: { shares: { Hang up/Ben: { due: null } } }
  - at: 2027-03-01T09:00
    claim: { chore: Wash, member: Ana }
  - at: 2027-03-01T11:00
    claim: { chore: Wash, member: Ana }
    expect: { shares: { Hang up/Ben: { state: overdue, due: 2027-03-01T11:00 } } }
  - complete: { chore: Hang up, member: Ben, by: Pat }
  - at: 2027-03-05T08:00
    expect: { shares: { Hang up/Ben: { state: pending, due: null, streak: 1 } } }
  - set_due: { chore: Hang up, by: Pat, due: 2027-03-05T08:30 }
    expect: { shares: { Hang up/Ben: { state: due } } }
  - edit: { chore: Hang up, by: Pat, then: Hang up }
    refused: invalid_chore
  - edit: { chore: Hang up, by: Pat, due: 2027-03-06, repeat: FREQ=DAILY }
    refused: invalid_chore
  - remove_chore: { chore: Hang up, by: Pat }
  - edit: { chore: Wash, by: Pat, points: 1 }
---
name: Piano three times a week, once a day
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Piano, assignees: [Ana], points: 1, times: 3, max_per_day: 1, reset: at_midnight_multi, due: 2027-03-07, repeat: FREQ=WEEKLY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Piano, member: Ana, by: Pat }
    expect: { shares: { Piano/Ana: { state: pending, streak: 0, claim_error: max_per_day } } }
  - at: 2027-03-02T00:00
    claim: { chore: Piano, member: Ana }
    expect: { shares: { Piano/Ana: { state: claimed } } }
  - claim: { chore: Piano, member: Ana }
    refused: max_per_day
  - approve: { chore: Piano, member: Ana, by: Pat }
  - at: 2027-03-07T20:00
    expect: { shares: { Piano/Ana: { state: due } } }
  - complete: { chore: Piano, member: Ana, by: Pat }
    expect: { shares: { Piano/Ana: { state: approved, streak: 1 } } }
  - at: 2027-03-08T08:00
    complete: { chore: Piano, member: Ana, by: Pat }
  # Twice is paid twice, and still one miss.
  - at: 2027-03-14T08:00
    claim: { chore: Piano, member: Ana }
  - at: 2027-03-15T00:00
    approve: { chore: Piano, member: Ana, by: Pat }
    expect:
      shares: { Piano/Ana: { streak: 0, missed: 1 } }
      members: { Ana: { points: 5 } }
  - edit: { chore: Piano, by: Pat, reset: at_midnight_once }
    refused: invalid_chore
---
name: A late chore is brought up again every week, and only once after an outage
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Filter, assignees: [Ana], due: 2027-03-01T18:00, nag_every: 1w }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T18:00
    expect: { sent: [overdue/Ana] }
  - at: 2027-03-08T17:59
    expect: { sent: [] }
  - at: 2027-03-08T18:00
    expect: { sent: [overdue/Ana] }
  - server: stop
  - at: 2027-03-29T12:00
    server: start
    expect: { sent: [overdue/Ana] }
  # Still at 18:00, though the clocks have changed.
  - at: 2027-03-29T17:59
    expect: { sent: [] }
  - at: 2027-03-29T18:00
    expect: { sent: [overdue/Ana] }
  - complete: { chore: Filter, member: Ana, by: Pat }
    expect: { sent: [approved/Ana] }
  - at: 2027-04-06T12:00
    expect: { sent: [] }
---
name: Without approvals every claim is approved at once
household: { time_zone: Europe/Berlin, approvals: false }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], points: 2, pending_claim: hold }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Dishes, member: Ana }
    expect:
      shares: { Dishes/Ana: { state: approved, streak: 1 } }
      chores: { Dishes: { waiting: 0 } }
      members: { Ana: { points: 2 } }
      sent: []
