name: A finished daily chore opens afresh at midnight and is not overdue
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T17:00
    claim: { chore: Dishes, member: Ana }
    expect:
      shares: { Dishes/Ana: { state: claimed, can_approve: true } }
      members: { Ana: { points: 0 } }
  - claim: { chore: Dishes, member: Ana }
    refused: pending_claim
  - approve: { chore: Dishes, member: Ana, by: Pat }
    expect:
      shares: { Dishes/Ana: { state: approved, can_approve: false, last_completed: 2027-03-01T17:00 } }
      members: { Ana: { points: 5, completed: 1 } }
  - at: 2027-03-01T23:59
    claim: { chore: Dishes, member: Ana }
    refused: already_approved
    expect:
      shares: { Dishes/Ana: { state: approved, due: 2027-03-01T18:00 } }
  - at: 2027-03-02T00:00
    expect:
      shares:
        {
          Dishes/Ana:
            { state: pending, stored_state: pending, due: 2027-03-02T18:00, can_claim: true, streak: 1, missed: 0 },
        }
---
name: A chore shows as due for its due window and is overdue from the due time itself
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Homework, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, due_window: 3h }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T14:59
    expect:
      shares: { Homework/Ana: { state: pending } }
  - at: 2027-03-01T15:00
    expect:
      shares: { Dishes/Ana: { state: pending }, Homework/Ana: { state: due, stored_state: pending } }
  - at: 2027-03-01T17:00
    expect:
      shares: { Dishes/Ana: { state: due } }
  - at: 2027-03-01T17:59:59
    expect:
      shares: { Dishes/Ana: { state: due } }
  - at: 2027-03-01T18:00
    expect:
      shares: { Dishes/Ana: { state: overdue, stored_state: overdue, can_claim: true } }
      chores: { Dishes: { state: overdue } }
---
name: A chore that resets at its due time starts the next round at that moment
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - {
      name: Feed the cat,
      points: 2,
      assignees: [Ana],
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      reset: at_due_date_once,
    }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T17:00
    complete: { chore: Feed the cat, member: Ana, by: Pat }
  - at: 2027-03-01T17:59
    expect:
      shares: { Feed the cat/Ana: { state: approved, claim_error: already_approved } }
  - at: 2027-03-01T18:00
    expect:
      shares:
        {
          Feed the cat/Ana:
            { state: pending, stored_state: pending, due: 2027-03-02T18:00, can_claim: true, streak: 1 },
        }
---
name: An overdue chore holds up its due-time reset until it is done
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - {
      name: Feed the cat,
      points: 2,
      assignees: [Ana],
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      reset: at_due_date_once,
      overdue: blocking,
    }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T18:00
    expect:
      shares: { Feed the cat/Ana: { state: overdue, due: 2027-03-01T18:00 } }
  - at: 2027-03-03T09:00
    expect:
      shares: { Feed the cat/Ana: { state: overdue, due: 2027-03-01T18:00, missed: 0 } }
  - complete: { chore: Feed the cat, member: Ana, by: Pat }
    expect:
      shares: { Feed the cat/Ana: { state: pending, due: 2027-03-03T18:00 } }
      members: { Ana: { points: 2, completed: 1 } }
---
name: A chore that clears at its due time is never seen overdue
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - {
      name: Feed the cat,
      assignees: [Ana],
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      reset: at_due_date_once,
      overdue: clear_at_approval_reset,
    }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T17:59
    expect:
      shares: { Feed the cat/Ana: { state: due } }
  - at: 2027-03-01T18:00
    expect:
      shares: { Feed the cat/Ana: { state: pending, stored_state: pending, due: 2027-03-02T18:00, missed: 0 } }
  - at: 2027-03-02T18:00
    expect:
      shares: { Feed the cat/Ana: { state: pending, due: 2027-03-03T18:00, missed: 0 } }
---
name: A late chore that resets on completion loses its due time and never falls overdue again
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Clear the shed, points: 8, assignees: [Ana], due: 2027-02-28T12:00, reset: upon_completion }
start: 2027-03-01T08:00
steps:
  - expect:
      shares: { Clear the shed/Ana: { state: overdue, due: 2027-02-28T12:00 } }
  - claim: { chore: Clear the shed, member: Ana }
    expect:
      shares: { Clear the shed/Ana: { state: claimed, stored_state: claimed } }
  - approve: { chore: Clear the shed, member: Ana, by: Pat }
    expect:
      shares: { Clear the shed/Ana: { state: pending, due: null, can_claim: true } }
      members: { Ana: { points: 8 } }
  - at: 2027-03-04T09:00
    expect:
      shares: { Clear the shed/Ana: { state: pending, stored_state: pending, due: null } }
---
name: A finished one-off stays finished for whoever did it
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Sort old toys, points: 6, assignees: [Ana, Ben], due: 2027-03-01T14:00 }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T15:00
    claim: { chore: Sort old toys, member: Ana }
  - approve: { chore: Sort old toys, member: Ana, by: Pat }
  - at: 2027-03-02T08:00
    expect:
      shares:
        Sort old toys/Ana: { state: approved, claim_error: already_approved }
        Sort old toys/Ben: { state: overdue }
      chores: { Sort old toys: { state: overdue } }
  - at: 2027-03-20T08:00
    expect:
      shares: { Sort old toys/Ana: { state: approved }, Sort old toys/Ben: { state: overdue, due: 2027-03-01T14:00 } }
      members: { Ana: { points: 6 } }
---
name: A manual chore stays approved until an approver resets it
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Water the plants, points: 3, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, reset: manual }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T10:00
    complete: { chore: Water the plants, member: Ana, by: Pat }
  - at: 2027-03-01T18:00
    expect:
      shares: { Water the plants/Ana: { state: approved } }
  - at: 2027-03-04T09:00
    expect:
      shares: { Water the plants/Ana: { state: approved, due: 2027-03-01T18:00, claim_error: already_approved } }
  - reset: { chore: Water the plants, member: Ana, by: Pat }
    expect:
      shares: { Water the plants/Ana: { state: pending, due: 2027-03-04T18:00, can_claim: true, streak: 1 } }
      members: { Ana: { points: 3 } }
---
name: A chore that needs no approval is paid in the same step as the claim
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Make the bed, points: 1, assignees: [Ana], auto_approve: true }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Make the bed, member: Ana }
    expect:
      shares: { Make the bed/Ana: { state: approved, can_approve: false, streak: 1 } }
      chores: { Make the bed: { waiting: 0 } }
      members: { Ana: { points: 1, completed: 1 } }
  - approve: { chore: Make the bed, member: Ana, by: Pat }
    refused: no_claim
  - at: 2027-03-02T00:00
    expect:
      shares: { Make the bed/Ana: { state: pending, due: null, can_claim: true } }
      members: { Ana: { points: 1 } }
---
name: A claim waiting at midnight is carried and the new day starts without it
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 4, assignees: [Ana], due: 2027-03-01T21:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T20:00
    claim: { chore: Dishes, member: Ana }
    expect:
      shares: { Dishes/Ana: { streak: 0 } }
  - at: 2027-03-01T21:00
    expect:
      shares: { Dishes/Ana: { state: claimed, stored_state: claimed } }
  - at: 2027-03-02T00:00
    expect:
      shares: { Dishes/Ana: { state: pending, due: 2027-03-02T21:00, can_claim: true, can_approve: true, streak: 1 } }
      chores: { Dishes: { waiting: 1 } }
      members: { Ana: { points: 0, completed: 0 } }
  - at: 2027-03-02T07:30
    approve: { chore: Dishes, member: Ana, by: Pat }
    expect:
      shares: { Dishes/Ana: { state: pending, can_claim: true, streak: 1, last_completed: 2027-03-01T20:00 } }
      chores: { Dishes: { waiting: 0 } }
      members: { Ana: { points: 4, completed: 1 } }
---
name: A held claim keeps its round open past midnight until it is approved
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 4, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, pending_claim: hold }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T17:00
    claim: { chore: Dishes, member: Ana }
  - at: 2027-03-02T00:00
    expect:
      shares: { Dishes/Ana: { state: claimed, due: 2027-03-01T18:00, claim_error: pending_claim } }
  - at: 2027-03-03T07:30
    expect:
      shares: { Dishes/Ana: { state: claimed, due: 2027-03-01T18:00 } }
  - approve: { chore: Dishes, member: Ana, by: Pat }
    expect:
      shares: { Dishes/Ana: { state: pending, due: 2027-03-03T18:00, streak: 1 } }
      members: { Ana: { points: 4 } }
---
name: A claim set to clear is thrown away at midnight without pay or blame
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - {
      name: Dishes,
      points: 4,
      assignees: [Ana],
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      pending_claim: clear,
      overdue: clear_and_mark_missed,
    }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T17:00
    complete: { chore: Dishes, member: Ana, by: Pat }
  - at: 2027-03-02T17:00
    claim: { chore: Dishes, member: Ana }
  - at: 2027-03-03T00:00
    expect:
      shares: { Dishes/Ana: { state: pending, due: 2027-03-03T18:00, streak: 1, missed: 0 } }
      chores: { Dishes: { waiting: 0 } }
  - approve: { chore: Dishes, member: Ana, by: Pat }
    refused: no_claim
    expect:
      members: { Ana: { points: 4, completed: 1 } }
---
name: A late claim set to clear waits for the next midnight, and clearing it does not pass the turn
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - {
      name: Bins,
      points: 4,
      assignees: [Ana, Ben],
      criteria: rotation,
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      pending_claim: clear,
    }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-02T09:00
    claim: { chore: Bins, member: Ana }
    expect:
      shares: { Bins/Ana: { state: claimed, due: 2027-03-01T18:00 } }
  - at: 2027-03-02T23:59
    expect:
      chores: { Bins: { waiting: 1 } }
  - at: 2027-03-03T00:00
    expect:
      shares: { Bins/Ana: { state: pending, due: 2027-03-03T18:00 } }
      chores: { Bins: { waiting: 0, turn: Ana } }
      members: { Ana: { points: 0 } }
---
name: A waiting claim set to approve itself is paid at the next midnight, however late it was made
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - {
      name: Dishes,
      points: 4,
      assignees: [Ana, Ben],
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      pending_claim: auto_approve,
    }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T17:00
    claim: { chore: Dishes, member: Ana }
  - at: 2027-03-02T00:00
    expect:
      shares: { Dishes/Ana: { state: pending, due: 2027-03-02T18:00 }, Dishes/Ben: { state: overdue } }
      members: { Ana: { points: 4 } }
  - at: 2027-03-02T09:00
    claim: { chore: Dishes, member: Ben }
    expect:
      shares: { Dishes/Ben: { state: claimed, due: 2027-03-01T18:00 } }
      members: { Ben: { points: 0 } }
  - at: 2027-03-03T00:00
    expect:
      shares: { Dishes/Ben: { state: pending, due: 2027-03-03T18:00 } }
      chores: { Dishes: { waiting: 0 } }
      members: { Ben: { points: 4, completed: 1 } }
---
name: Today's chore opens once the claim on yesterday's overdue one is approved
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 4, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-02T09:00
    expect:
      shares: { Dishes/Ana: { state: overdue, due: 2027-03-01T18:00 } }
  - claim: { chore: Dishes, member: Ana }
    expect:
      shares: { Dishes/Ana: { state: claimed, due: 2027-03-01T18:00, can_claim: false, can_approve: true, streak: 0 } }
      chores: { Dishes: { waiting: 1 } }
  - approve: { chore: Dishes, member: Ana, by: Pat }
    expect:
      shares: { Dishes/Ana: { state: pending, due: 2027-03-02T18:00, can_claim: true, streak: 1 } }
      members: { Ana: { points: 4 } }
---
name: A chore that may be done many times a day pays each claim once
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Walk the dog, points: 5, assignees: [Ana], reset: at_midnight_multi }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Walk the dog, member: Ana }
  - approve: { chore: Walk the dog, member: Ana, by: Pat }
    expect:
      shares: { Walk the dog/Ana: { state: approved, can_claim: true } }
      members: { Ana: { points: 5 } }
  - approve: { chore: Walk the dog, member: Ana, by: Pat }
    refused: no_claim
    expect:
      members: { Ana: { points: 5 } }
  - at: 2027-03-01T12:00
    claim: { chore: Walk the dog, member: Ana }
    expect:
      shares: { Walk the dog/Ana: { state: approved, stored_state: claimed } }
  - claim: { chore: Walk the dog, member: Ana }
    expect:
      chores: { Walk the dog: { waiting: 2 } }
  - approve: { chore: Walk the dog, member: Ana, by: Pat }
    expect:
      chores: { Walk the dog: { waiting: 1 } }
      members: { Ana: { points: 10 } }
  - approve: { chore: Walk the dog, member: Ana, by: Pat }
    expect:
      shares: { Walk the dog/Ana: { stored_state: approved, streak: 1 } }
      members: { Ana: { points: 15, completed: 3 } }
---
name: Small amounts add up exactly over several claims before the due time
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - {
      name: Fold a basket of laundry,
      points: 0.20,
      assignees: [Ana],
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      reset: at_due_date_multi,
    }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Fold a basket of laundry, member: Ana, by: Pat }
    expect:
      members: { Ana: { points: 0.20 } }
  - complete: { chore: Fold a basket of laundry, member: Ana, by: Pat }
  - complete: { chore: Fold a basket of laundry, member: Ana, by: Pat }
    expect:
      shares: { Fold a basket of laundry/Ana: { state: approved } }
      members: { Ana: { points: 0.60, completed: 3 } }
  - at: 2027-03-01T18:00
    expect:
      shares: { Fold a basket of laundry/Ana: { state: pending, due: 2027-03-02T18:00, streak: 1 } }
---
name: Chores left undone overnight each follow their own settings
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - {
      name: Sweep,
      assignees: [Ana, Ben],
      criteria: shared,
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      overdue: clear_and_mark_missed,
    }
  - {
      name: Lay the table,
      assignees: [Ana, Ben],
      criteria: shared_first,
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      reset: at_due_date_multi,
      overdue: clear_at_approval_reset,
    }
  - {
      name: Bins,
      assignees: [Ana, Ben],
      criteria: rotation,
      rotation_advance: on_reset,
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      overdue: never,
    }
  - { name: Laundry, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, reset: manual }
  - { name: Hoover, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, reset: upon_completion }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T18:00
    expect:
      chores:
        Dishes: { state: overdue }
        Sweep: { state: overdue }
        Lay the table: { state: pending }
        Bins: { state: pending, turn: Ana }
        Laundry: { state: overdue }
        Hoover: { state: overdue }
  - at: 2027-03-02T00:00
    expect:
      shares:
        Dishes/Ana: { state: overdue, due: 2027-03-01T18:00 }
        Sweep/Ana: { state: pending, due: 2027-03-02T18:00, missed: 1 }
        Lay the table/Ben: { due: 2027-03-02T18:00 }
        Laundry/Ana: { state: overdue, due: 2027-03-01T18:00 }
        Hoover/Ana: { state: overdue, due: 2027-03-01T18:00 }
      chores: { Bins: { turn: Ben } }
  - at: 2027-03-02T00:01
    expect:
      chores: { Bins: { turn: Ben } }
      members: { Ana: { missed: 1 }, Ben: { missed: 1 } }
---
name: A claim made on the stroke of midnight waits for the next one before it is cleared
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Feed the cat, assignees: [Ana], due: 2027-03-01, repeat: FREQ=DAILY, pending_claim: clear }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-02T00:00
    claim: { chore: Feed the cat, member: Ana }
    expect:
      chores: { Feed the cat: { state: claimed, waiting: 1 } }
  - at: 2027-03-03T00:00
    expect:
      shares: { Feed the cat/Ana: { due: 2027-03-03 } }
      chores: { Feed the cat: { state: pending, waiting: 0 } }
---
name: A late claim on a weekly chore that nobody answers is carried at the next midnight
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Bins, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-02T09:00
    claim: { chore: Bins, member: Ana }
  - at: 2027-03-02T23:59
    expect:
      shares: { Bins/Ana: { state: claimed, due: 2027-03-01T18:00, streak: 0 } }
  - at: 2027-03-03T00:00
    expect:
      shares: { Bins/Ana: { state: pending, due: 2027-03-08T18:00, can_approve: true, streak: 1 } }
---
name: A chore changed to never be overdue stops being overdue
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T19:00
    edit: { chore: Dishes, by: Pat, overdue: never }
    expect:
      shares: { Dishes/Ana: { state: due, stored_state: pending } }
---
name: A late claim that nobody answers is carried as soon as the chore is nearly due again
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Sweep, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, pending_claim: hold }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-02T09:00
    claim: { chore: Dishes, member: Ana }
  - claim: { chore: Sweep, member: Ana }
  - at: 2027-03-02T16:59
    expect:
      shares: { Dishes/Ana: { state: claimed, due: 2027-03-01T18:00 } }
  - at: 2027-03-02T17:00
    claim: { chore: Dishes, member: Ben }
    expect:
      shares:
        Dishes/Ana: { state: due, due: 2027-03-02T18:00, can_claim: true, can_approve: true, streak: 1 }
        Dishes/Ben: { state: claimed, due: 2027-03-01T18:00 }
        Sweep/Ana: { state: claimed, due: 2027-03-01T18:00 }
