name: Points, streaks and waiting claims survive a restart
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, points: 50 }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the car, points: 30, assignees: [Ana, Ben], due: 2027-03-06T18:00, repeat: FREQ=WEEKLY }
start: 2027-03-06T08:00
steps:
  - complete: { chore: Wash the car, member: Ana, by: Pat }
  - claim: { chore: Wash the car, member: Ben }
  - server: stop
  - at: 2027-03-07T08:00
    server: start
    expect:
      shares: { Wash the car/Ana: { streak: 1, last_completed: 2027-03-06T08:00 } }
      chores: { Wash the car: { waiting: 1 } }
      members: { Ana: { points: 80, completed: 1 } }
  - approve: { chore: Wash the car, member: Ben, by: Pat }
    expect:
      members: { Ben: { points: 30 } }
---
name: Each midnight of an outage closes its own day
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - {
      name: Dishes,
      points: 5,
      assignees: [Ana],
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      overdue: clear_and_mark_missed,
    }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T17:00
    complete: { chore: Dishes, member: Ana, by: Pat }
  - at: 2027-03-01T23:50
    server: stop
  - at: 2027-03-04T07:00
    server: start
    expect:
      shares:
        {
          Dishes/Ana:
            {
              state: pending,
              due: 2027-03-04T18:00,
              streak: 0,
              missed: 2,
              missed_streak: 2,
              last_missed: 2027-03-04T00:00,
            },
        }
      members: { Ana: { points: 5 } }
  - server: stop
  - server: start
    expect:
      shares: { Dishes/Ana: { due: 2027-03-04T18:00, missed: 2 } }
---
name: Turns keep passing while the server is down
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - {
      name: Bins,
      assignees: [Ana, Ben, Cy],
      criteria: rotation,
      rotation_advance: on_reset,
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      overdue: clear_and_mark_missed,
    }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T12:00
    server: stop
  - at: 2027-03-06T07:00
    server: start
    expect:
      shares: { Bins/Ana: { missed: 2 }, Bins/Ben: { missed: 2 }, Bins/Cy: { missed: 1 } }
      chores: { Bins: { turn: Cy } }
  - claim: { chore: Bins, member: Cy }
    expect:
      shares: { Bins/Cy: { state: claimed, due: 2027-03-06T18:00 } }
---
name: A pause that runs out during an outage ends at its own time
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - pause: { member: Ana, by: Pat, until: 2027-03-03T12:00 }
  - server: stop
  - at: 2027-03-05T07:00
    server: start
    expect:
      shares: { Dishes/Ana: { state: pending, due: 2027-03-05T18:00, missed: 2 } }
      members: { Ana: { paused: false } }
---
name: A chore that falls overdue during an outage stays on the day it was owed
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - {
      name: Dishes,
      points: 5,
      assignees: [Ana],
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      pending_claim: auto_approve,
    }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T17:00
    claim: { chore: Dishes, member: Ana }
  - server: stop
  - at: 2027-03-05T07:00
    server: start
    expect:
      shares: { Dishes/Ana: { state: overdue, due: 2027-03-02T18:00, streak: 0, missed: 0 } }
      chores: { Dishes: { waiting: 0 } }
      members: { Ana: { points: 5 } }
---
name: A request repeated after a restart is not carried out again
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Walk the dog, points: 5, assignees: [Ana], reset: at_midnight_multi }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Walk the dog, member: Ana, by: Pat }
  - server: stop
  - at: 2027-03-01T08:05
    server: start
  - resend: true
    expect:
      members: { Ana: { points: 5, completed: 1 } }
---
name: A refused request gets the same refusal when it is repeated after a restart
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Bins, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, claim_window_hours: 2 }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Bins, member: Ana }
    refused: not_in_claim_window
  - server: stop
  - at: 2027-03-01T17:00
    server: start
  - resend: true
    refused: not_in_claim_window
    expect:
      shares: { Bins/Ana: { can_claim: true } }
      chores: { Bins: { waiting: 0 } }
