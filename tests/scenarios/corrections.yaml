name: Undo withdraws the newest claim and approval takes the oldest
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Walk the dog, points: 2, assignees: [Ana], reset: at_midnight_multi }
start: 2027-03-01T08:00
steps:
  - undo: { chore: Walk the dog, member: Ana }
    refused: no_claim
  - at: 2027-03-01T09:00
    claim: { chore: Walk the dog, member: Ana }
  - at: 2027-03-01T10:00
    claim: { chore: Walk the dog, member: Ana }
  - at: 2027-03-01T11:00
    claim: { chore: Walk the dog, member: Ana }
  - undo: { chore: Walk the dog, member: Ana }
    expect:
      chores: { Walk the dog: { waiting: 2 } }
  - approve: { chore: Walk the dog, member: Ana, by: Pat }
    expect:
      shares: { Walk the dog/Ana: { last_completed: 2027-03-01T09:00 } }
  - approve: { chore: Walk the dog, member: Ana, by: Pat }
    expect:
      shares: { Walk the dog/Ana: { last_completed: 2027-03-01T10:00 } }
      members: { Ana: { points: 4, completed: 2 } }
  - undo: { chore: Walk the dog, member: Ana }
    refused: no_claim
---
name: A claim turned down after the due time leaves the chore overdue
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - disapprove: { chore: Dishes, member: Ana, by: Pat }
    refused: no_claim
  - at: 2027-03-01T17:00
    claim: { chore: Dishes, member: Ana }
  - at: 2027-03-01T19:00
    disapprove: { chore: Dishes, member: Ana, by: Pat }
    expect:
      shares: { Dishes/Ana: { state: overdue, can_claim: true, can_approve: false } }
      members: { Ana: { points: 0 } }
---
name: Turning down a carried claim ends the streak and leaves today's chore alone
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Dishes, member: Ana, by: Pat }
  - at: 2027-03-02T17:00
    claim: { chore: Dishes, member: Ana }
  - at: 2027-03-03T08:00
    claim: { chore: Dishes, member: Ana }
    expect:
      shares: { Dishes/Ana: { streak: 2 } }
      chores: { Dishes: { waiting: 2 } }
  - disapprove: { chore: Dishes, member: Ana, by: Pat }
    expect:
      shares: { Dishes/Ana: { state: claimed, streak: 0 } }
      chores: { Dishes: { waiting: 1 } }
      members: { Ana: { points: 5 } }
  - approve: { chore: Dishes, member: Ana, by: Pat }
    expect:
      shares: { Dishes/Ana: { state: approved, streak: 1 } }
      members: { Ana: { points: 10 } }
---
name: Revoking today's approval puts back the points, the streaks and the turn
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - {
      name: Bins,
      points: 10,
      assignees: [Ana, Ben],
      criteria: rotation,
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      overdue: clear_and_mark_missed,
    }
start: 2027-03-01T08:00
steps:
  - revoke: { chore: Bins, member: Ana, by: Pat }
    refused: no_claim
  - at: 2027-03-02T09:00
    complete: { chore: Bins, member: Ana, by: Pat }
    expect:
      shares: { Bins/Ana: { streak: 1, missed_streak: 0 } }
      chores: { Bins: { turn: Ben } }
  - edit: { chore: Bins, by: Pat, points: 2 }
  - revoke: { chore: Bins, member: Ana, by: Pat }
    expect:
      shares: { Bins/Ana: { state: pending, can_claim: true, streak: 0, missed_streak: 1, last_completed: null } }
      chores: { Bins: { turn: Ana } }
      members: { Ana: { points: 0, completed: 0 } }
  - revoke: { chore: Bins, member: Ana, by: Pat }
    refused: no_claim
---
name: Revoking takes back every point even when the balance goes below zero
household: { time_zone: Europe/Berlin, missed_penalty: 8 }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Wash the car, points: 10, assignees: [Ana], reset: manual }
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Wash the car, member: Ana, by: Pat }
  - at: 2027-03-06T08:00
    expect:
      members: { Ana: { points: 2 } }
  - revoke: { chore: Wash the car, member: Ana, by: Pat }
    expect:
      members: { Ana: { points: -8, completed: 0 } }
  - complete: { chore: Wash the car, member: Ana, by: Pat }
    expect:
      members: { Ana: { points: 2, completed: 1 } }
---
name: Revoking the approval that closed a round brings that round back
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Clean the fish tank, points: 6, assignees: [Ana], due: 2027-03-01T18:00, repeat_after: 1w }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T19:00
    complete: { chore: Clean the fish tank, member: Ana, by: Pat }
    expect:
      shares: { Clean the fish tank/Ana: { state: pending, due: 2027-03-08T18:00, streak: 1 } }
  - at: 2027-03-01T19:05
    revoke: { chore: Clean the fish tank, member: Ana, by: Pat }
    expect:
      shares: { Clean the fish tank/Ana: { state: overdue, due: 2027-03-01T18:00, streak: 0 } }
      members: { Ana: { points: 0 } }
  - at: 2027-03-02T09:00
    complete: { chore: Clean the fish tank, member: Ana, by: Pat }
    expect:
      shares: { Clean the fish tank/Ana: { due: 2027-03-09T18:00 } }
  - edit: { chore: Clean the fish tank, by: Pat, points: 7 }
  - revoke: { chore: Clean the fish tank, member: Ana, by: Pat }
    expect:
      shares: { Clean the fish tank/Ana: { state: pending, due: 2027-03-09T18:00, streak: 1 } }
      members: { Ana: { points: 0 } }
---
name: Revoking yesterday's approval changes only the points and the counts
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Bins, points: 4, assignees: [Ana, Ben], criteria: rotation, due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Bins, member: Ana, by: Pat }
  - at: 2027-03-02T09:00
    revoke: { chore: Bins, member: Ana, by: Ben }
    refused: not_approver
  - revoke: { chore: Bins, member: Ana, by: Pat }
    expect:
      shares: { Bins/Ana: { state: pending, due: 2027-03-02T18:00, streak: 1 } }
      chores: { Bins: { turn: Ben } }
      members: { Ana: { points: 0, completed: 0 } }
---
name: A claim is paid what the chore was worth when it was made
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Hoover, points: 6, assignees: [Ana, Ben, Cy], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Hoover, member: Ana, by: Pat }
  - claim: { chore: Hoover, member: Ben }
  - edit: { chore: Hoover, by: Pat, points: 2 }
    expect:
      members: { Ana: { points: 6 } }
  - approve: { chore: Hoover, member: Ben, by: Pat }
    expect:
      members: { Ben: { points: 6 } }
  - complete: { chore: Hoover, member: Cy, by: Pat }
    expect:
      members: { Ana: { points: 6 }, Cy: { points: 2 } }
---
name: Renaming a chore or removing its due time keeps a waiting claim
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Tidy the garage, points: 8, assignees: [Ana], due: 2027-03-01T18:00 }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T16:00
    claim: { chore: Tidy the garage, member: Ana }
  - at: 2027-03-01T16:05
    edit: { chore: Tidy the garage, by: Pat, name: Sort the garage }
    expect:
      shares: { Sort the garage/Ana: { state: claimed, due: 2027-03-01T18:00 } }
  - set_due: { chore: Sort the garage, member: Ana, by: Pat, due: null }
    expect:
      shares: { Sort the garage/Ana: { state: claimed, due: null } }
  - approve: { chore: Sort the garage, member: Ana, by: Pat }
    expect:
      members: { Ana: { points: 8 } }
---
name: Moving one round earlier or later never moves the series
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Mow the lawn, assignees: [Ana, Ben], due: 2027-03-06T10:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T08:00
steps:
  - set_due: { chore: Mow the lawn, member: Ana, by: Pat, due: 2027-03-04T17:00 }
    expect:
      shares: { Mow the lawn/Ana: { due: 2027-03-04T17:00 }, Mow the lawn/Ben: { due: 2027-03-06T10:00 } }
  - at: 2027-03-04T16:00
    complete: { chore: Mow the lawn, member: Ana, by: Pat }
  - at: 2027-03-06T11:00
    expect:
      shares: { Mow the lawn/Ana: { state: pending, due: 2027-03-13T10:00 }, Mow the lawn/Ben: { state: overdue } }
  - set_due: { chore: Mow the lawn, member: Ben, by: Pat, due: 2027-03-08T17:00 }
    expect:
      shares: { Mow the lawn/Ben: { state: pending, stored_state: pending } }
  - at: 2027-03-08T16:00
    complete: { chore: Mow the lawn, member: Ben, by: Pat }
  - at: 2027-03-09T00:00
    expect:
      shares: { Mow the lawn/Ben: { state: pending, due: 2027-03-13T10:00 } }
---
name: A due time cannot be set in the past or removed from a repeating chore
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - set_due: { chore: Dishes, by: Pat, due: 2027-03-01T08:00 }
    refused: due_in_past
  - set_due: { chore: Dishes, by: Pat, due: null }
    refused: invalid_chore
  - set_due: { chore: Dishes, member: Cy, by: Pat, due: 2027-03-01T20:00 }
    refused: not_assigned
    expect:
      shares: { Dishes/Ana: { due: 2027-03-01T18:00 } }
  - set_due: { chore: Dishes, by: Pat, due: 2027-03-01 }
    expect:
      shares: { Dishes/Ana: { due: 2027-03-01 }, Dishes/Ben: { due: 2027-03-01 } }
---
name: A change to everyone's due time is refused whole if one round cannot take it
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - {
      name: Change the sheets,
      assignees: [Ana, Ben],
      due: 2027-03-02T18:00,
      schedules: { Ben: { due: 2027-03-03T18:00, repeat: FREQ=WEEKLY } },
    }
start: 2027-03-01T08:00
steps:
  - set_due: { chore: Change the sheets, by: Pat, due: null }
    refused: invalid_chore
  - expect:
      shares: { Change the sheets/Ana: { due: 2027-03-02T18:00 }, Change the sheets/Ben: { due: 2027-03-03T18:00 } }
  - set_due: { chore: Change the sheets, member: Ana, by: Pat, due: null }
    expect:
      shares: { Change the sheets/Ana: { due: null }, Change the sheets/Ben: { due: 2027-03-03T18:00 } }
---
name: A new due time reopens a finished one-off
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Sort old toys, points: 6, assignees: [Ana], due: 2027-03-01T14:00 }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Sort old toys, member: Ana, by: Pat }
  - at: 2027-03-05T09:00
    set_due: { chore: Sort old toys, member: Ana, by: Pat, due: 2027-03-06T14:00 }
    expect:
      shares: { Sort old toys/Ana: { state: pending, due: 2027-03-06T14:00, can_claim: true } }
      members: { Ana: { points: 6 } }
  - at: 2027-03-06T14:00
    expect:
      shares: { Sort old toys/Ana: { state: overdue } }
---
name: A skipped round pays nothing and counts as missed only when asked
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Dishes, member: Ana, by: Pat }
  - complete: { chore: Dishes, member: Ben, by: Pat }
  - at: 2027-03-02T09:00
    skip: { chore: Dishes, member: Ana, by: Pat }
    expect:
      shares:
        Dishes/Ana: { state: pending, due: 2027-03-03T18:00, streak: 1, missed: 0 }
        Dishes/Ben: { due: 2027-03-02T18:00 }
      members: { Ana: { points: 5 } }
  - skip: { chore: Dishes, member: Ben, by: Pat, mark_as_missed: true }
    expect:
      shares:
        {
          Dishes/Ben:
            {
              state: pending,
              due: 2027-03-03T18:00,
              streak: 0,
              missed: 1,
              missed_streak: 1,
              last_missed: 2027-03-02T09:00,
            },
        }
      members: { Ben: { points: 5 } }
---
name: Skipping a round as missed spares anyone who has claimed
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Sweep, points: 3, assignees: [Ana, Ben], criteria: shared, due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Sweep, member: Ana }
  - skip: { chore: Sweep, by: Pat, mark_as_missed: true }
    expect:
      shares: { Sweep/Ana: { state: pending, due: 2027-03-02T18:00, missed: 0, streak: 1 }, Sweep/Ben: { missed: 1 } }
      chores: { Sweep: { waiting: 1 } }
  - approve: { chore: Sweep, member: Ana, by: Pat }
    expect:
      members: { Ana: { points: 3 } }
---
name: A reset keeps a due time that is still ahead and blames nobody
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
  - complete: { chore: Dishes, member: Ana, by: Pat }
  - at: 2027-03-01T10:00
    reset: { chore: Dishes, by: Pat }
    expect:
      shares: { Dishes/Ana: { state: pending, due: 2027-03-01T18:00, can_claim: true } }
      members: { Ana: { points: 5 } }
  - at: 2027-03-01T19:00
    expect:
      shares: { Dishes/Ana: { state: overdue } }
  - reset: { chore: Dishes, by: Pat }
    expect:
      shares: { Dishes/Ana: { state: pending, due: 2027-03-02T18:00, missed: 0, streak: 1 } }
---
name: A request that arrives twice takes effect once
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - {
      name: Walk the dog,
      points: 5,
      assignees: [Ana],
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      reset: at_midnight_multi,
    }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Walk the dog, member: Ana }
  - resend: true
    expect:
      chores: { Walk the dog: { waiting: 1 } }
  - claim: { chore: Walk the dog, member: Ana }
  - approve: { chore: Walk the dog, member: Ana, by: Pat }
  - resend: true
    expect:
      chores: { Walk the dog: { waiting: 1 } }
      members: { Ana: { points: 5, completed: 1 } }
  - skip: { chore: Walk the dog, member: Ana, by: Pat }
  - resend: true
    expect:
      shares: { Walk the dog/Ana: { due: 2027-03-02T18:00 } }
---
name: Tapping done twice moves an interval chore's date only once
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - {
      name: Descale the kettle,
      points: 3,
      assignees: [Ana],
      due: 2027-06-07T18:00,
      repeat_after: 10d,
      auto_approve: true,
    }
start: 2027-06-07T08:00
steps:
  - claim: { chore: Descale the kettle, member: Ana }
    expect:
      shares: { Descale the kettle/Ana: { due: 2027-06-17T18:00 } }
  - resend: true
    expect:
      shares: { Descale the kettle/Ana: { due: 2027-06-17T18:00 } }
      members: { Ana: { points: 3, completed: 1 } }
  - claim: { chore: Descale the kettle, member: Ana }
    expect:
      shares: { Descale the kettle/Ana: { due: 2027-06-17T18:00 } }
---
name: Claiming an overdue chore and taking the claim back leaves it overdue and keeps the turn
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Bins, assignees: [Ana, Ben], criteria: rotation, due: 2027-03-01T18:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-02T09:00
    claim: { chore: Bins, member: Ana }
    expect:
      shares: { Bins/Ana: { state: claimed, due: 2027-03-01T18:00 } }
  - undo: { chore: Bins, member: Ana }
    expect:
      shares: { Bins/Ana: { state: overdue, due: 2027-03-01T18:00 } }
      chores: { Bins: { turn: Ana } }
---
name: Asking for a done chore again tonight leaves tomorrow's round in place
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Dishes, member: Ana, by: Pat }
  - set_due: { chore: Dishes, by: Pat, due: 2027-03-01T20:00 }
  - complete: { chore: Dishes, member: Ana, by: Pat }
  - at: 2027-03-02T08:00
    expect:
      shares: { Dishes/Ana: { state: pending, due: 2027-03-02T18:00, streak: 2 } }
---
name: Marking a chore done approves that claim and not an older one
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Walk the dog, points: 2, assignees: [Ana], reset: at_midnight_multi }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Walk the dog, member: Ana }
  - at: 2027-03-01T12:00
    complete: { chore: Walk the dog, member: Ana, by: Pat }
    expect:
      shares: { Walk the dog/Ana: { last_completed: 2027-03-01T12:00 } }
      chores: { Walk the dog: { waiting: 1 } }
  - approve: { chore: Walk the dog, member: Ana, by: Pat }
  - at: 2027-03-02T08:00
    expect:
      shares: { Walk the dog/Ana: { state: pending, last_completed: 2027-03-01T12:00 } }
---
name: A round that comes back takes back the miss that its close recorded
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - {
      name: Tidy up,
      assignees: [Ana, Ben],
      criteria: shared,
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      overdue: clear_and_mark_missed,
      pending_claim: hold,
    }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Tidy up, member: Ana }
  - at: 2027-03-02T09:00
    approve: { chore: Tidy up, member: Ana, by: Pat }
    expect:
      members: { Ana: { missed: 0 }, Ben: { missed: 1 } }
  - at: 2027-03-02T10:00
    revoke: { chore: Tidy up, member: Ana, by: Pat }
    expect:
      shares:
        Tidy up/Ana: { missed: 1, due: 2027-03-02T18:00 }
        Tidy up/Ben: { missed: 1, missed_streak: 1, last_missed: 2027-03-02T10:00 }
---
name: A new schedule dates the current round afresh and keeps a waiting claim
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Dishes, member: Ana }
  - edit: { chore: Dishes, by: Pat, repeat: "FREQ=WEEKLY;BYDAY=TH" }
    expect:
      shares: { Dishes/Ana: { state: claimed, due: 2027-03-04T18:00 } }
      chores: { Dishes: { waiting: 1 } }
---
name: A new way of sharing a chore begins fresh rounds and still pays a waiting claim
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Dishes, member: Ana }
  - edit: { chore: Dishes, by: Pat, criteria: shared }
    expect:
      shares: { Dishes/Ana: { state: pending }, Dishes/Ben: { state: pending } }
      chores: { Dishes: { waiting: 1 } }
  - approve: { chore: Dishes, member: Ana, by: Pat }
    expect:
      members: { Ana: { points: 5 } }
---
name: A turn that comes back with a revoked approval can still be missed
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - {
      name: Bins,
      assignees: [Ana, Ben],
      criteria: rotation,
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      overdue: clear_and_mark_missed,
    }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Bins, member: Ana, by: Pat }
  - at: 2027-03-01T19:00
    revoke: { chore: Bins, member: Ana, by: Pat }
  - at: 2027-03-02T00:00
    expect:
      shares: { Bins/Ana: { missed: 1 }, Bins/Ben: { missed: 0 } }
---
name: A miss that is taken back with its round still counts towards the longest run
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - {
      name: Sweep,
      assignees: [Ana, Ben],
      criteria: shared,
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      overdue: clear_and_mark_missed,
      pending_claim: hold,
    }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Sweep, member: Ana }
  - at: 2027-03-02T09:00
    approve: { chore: Sweep, member: Ana, by: Pat }
  - pause: { member: Ben, by: Pat }
  - revoke: { chore: Sweep, member: Ana, by: Pat }
    expect:
      shares: { Sweep/Ben: { missed: 0, missed_streak: 0, missed_longest_streak: 1 } }
---
name: A new schedule wipes the slate for whoever was overdue or excused
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - pause: { member: Ben, by: Pat, until: 2027-03-01T19:00 }
  - at: 2027-03-01T19:30
    edit: { chore: Dishes, by: Pat, due: 2027-03-01T21:00 }
    expect:
      shares: { Dishes/Ana: { state: pending, due: 2027-03-01T21:00 } }
  - at: 2027-03-01T21:00
    expect:
      shares: { Dishes/Ana: { state: overdue }, Dishes/Ben: { state: overdue } }
