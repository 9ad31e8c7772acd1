# "Putting things right": take_back, made_at, forgive and stand_in. 1 March 2027 is a Monday.
name: A member takes back their own auto-approved claim, for ten minutes
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Bed, points: 2, assignees: [Ana, Ben], auto_approve: true, due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Bed, member: Ana }
  # Ben's round is his own, and does not touch Ana's.
  - claim: { chore: Bed, member: Ben }
  - take_back: { chore: Bed, member: Ana, by: Ben }
    refused: nothing_to_take_back
  - take_back: { chore: Bed, member: Ana, by: Pat }
    refused: nothing_to_take_back
  - at: 2027-03-01T08:09:59
    take_back: { chore: Bed, member: Ana }
    expect:
      shares:
        Bed/Ana: { state: pending, streak: 0, last_completed: null, can_claim: true }
        Bed/Ben: { state: approved, streak: 1 }
      members: { Ana: { points: 0, completed: 0 }, Ben: { points: 2, completed: 1 } }
  - resend: true
  - take_back: { chore: Bed, member: Ana }
    refused: nothing_to_take_back
  - at: 2027-03-01T08:10
    take_back: { chore: Bed, member: Ben }
    refused: too_late_to_take_back
---
name: An approval that is taken back waits again, and is paid once when it is given again
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }, { name: Sam, approver: true }]
chores:
  - { name: Filter, points: 5, criteria: rotation, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat_after: 10d }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Filter, member: Ana }
  - approve: { chore: Filter, member: Ana, by: Pat, points: 9 }
    expect:
      chores: { Filter: { turn: Ben, waiting: 0 } }
      shares: { Filter/Ana: { due: 2027-03-11T18:00, streak: 1 } }
  - take_back: { chore: Filter, by: Sam }
    refused: nothing_to_take_back
  - server: stop
  - { at: 2027-03-01T08:05, server: start }
  - take_back: { chore: Filter, by: Pat }
    expect:
      chores: { Filter: { turn: Ana, waiting: 1 } }
      shares: { Filter/Ana: { state: claimed, due: 2027-03-01T18:00, streak: 0, last_completed: null } }
      members: { Ana: { points: 0, completed: 0 } }
      sent: []
  - approve: { chore: Filter, member: Ana, by: Pat }
  - take_back: { chore: Filter, by: Pat }
  - approve: { chore: Filter, member: Ana, by: Sam }
    expect:
      chores: { Filter: { turn: Ben } }
      members: { Ana: { points: 5, completed: 1 } }
  - revoke: { chore: Filter, member: Ana, by: Pat }
    expect: { members: { Ana: { points: 0, completed: 0 } } }
  - take_back: { chore: Filter, by: Sam }
    refused: nothing_to_take_back
---
name: Several approvals on one round are taken back newest first, unless someone else has touched it
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Garden, points: 3, criteria: shared, assignees: [Ana, Ben], reset: upon_completion }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Garden, member: Ana }
  - claim: { chore: Garden, member: Ben }
  - approve: { chore: Garden, member: Ana, by: Pat }
  - approve: { chore: Garden, member: Ben, by: Pat }
    expect: { chores: { Garden: { state: pending } } }
  - take_back: { chore: Garden, member: Ana, by: Pat }
    refused: nothing_to_take_back
  - take_back: { chore: Garden, member: Ben, by: Pat }
    expect: { chores: { Garden: { state: approved_in_part, waiting: 1 } } }
  - take_back: { chore: Garden, member: Ana, by: Pat }
    expect:
      chores: { Garden: { state: claimed, waiting: 2 } }
      members: { Ana: { points: 0 }, Ben: { points: 0 } }
  - approve: { chore: Garden, member: Ana, by: Pat }
  - undo: { chore: Garden, member: Ben }
  - take_back: { chore: Garden, by: Pat }
    refused: nothing_to_take_back
---
name: Taking back "not yet" to a carried claim undoes its miss, and nobody hears of either
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, quiet_hours: 21:00-07:00 }, { name: Pat, approver: true }]
chores:
  - { name: Cat, points: 1, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Cat, member: Ana }
  - at: 2027-03-02T06:00
    disapprove: { chore: Cat, member: Ana, by: Pat }
    expect:
      shares: { Cat/Ana: { streak: 0, missed: 1, missed_streak: 1 } }
      sent: []
  - take_back: { chore: Cat, by: Pat }
    expect:
      shares: { Cat/Ana: { streak: 1, missed: 0, missed_streak: 0, last_missed: null, can_approve: true } }
      members: { Ana: { missed: 0 } }
  - approve: { chore: Cat, member: Ana, by: Pat }
  - take_back: { chore: Cat, by: Pat }
  - approve: { chore: Cat, member: Ana, by: Pat }
  - complete: { chore: Cat, member: Ana, by: Pat }
  - take_back: { chore: Cat, by: Pat }
  - at: 2027-03-02T07:30
    expect:
      members: { Ana: { points: 1 } }
      sent: [approved/Ana]
---
name: A skip that is taken back brings back the round, and says nothing twice
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - name: Bins
    criteria: rotation
    rotation_advance: on_reset
    assignees: [Ana, Ben]
    due: 2027-03-01T18:00
    repeat: FREQ=WEEKLY
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T19:00
    skip: { chore: Bins, by: Pat, mark_as_missed: true }
    expect:
      chores: { Bins: { turn: Ben } }
      shares: { Bins/Ana: { missed: 1, due: 2027-03-08T18:00 } }
  - take_back: { chore: Bins, by: Pat }
    expect:
      chores: { Bins: { turn: Ana } }
      shares: { Bins/Ana: { state: overdue, missed: 0, missed_streak: 0, due: 2027-03-01T18:00 } }
      sent: []
  - set_due: { chore: Bins, by: Pat, due: 2027-03-02 }
  - set_turn: { chore: Bins, member: Ben, by: Pat }
  - take_back: { chore: Bins, by: Pat }
  - take_back: { chore: Bins, by: Pat }
    expect: { shares: { Bins/Ana: { state: overdue, due: 2027-03-01T18:00 } } }
  - skip: { chore: Bins, by: Pat }
  - claim: { chore: Bins, member: Ben }
  - take_back: { chore: Bins, by: Pat }
    refused: nothing_to_take_back
---
name: Midnight touches a round that it closes, and a due time that passes quietly does not
household: { time_zone: Europe/Berlin, approvals: false }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T17:58
steps:
  - claim: { chore: Dishes, member: Ana }
  - at: 2027-03-01T18:02
    take_back: { chore: Dishes, member: Ana }
    expect: { shares: { Dishes/Ana: { state: overdue } } }
  - at: 2027-03-01T23:58
    claim: { chore: Dishes, member: Ana }
  - at: 2027-03-02T00:01
    take_back: { chore: Dishes, member: Ana }
    refused: nothing_to_take_back
