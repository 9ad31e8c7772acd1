name: A sick day is neither a miss nor the end of a streak
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - {
      name: Water the plants,
      assignees: [Ana],
      due: 2027-03-01T18:00,
      repeat: "FREQ=WEEKLY;BYDAY=MO,WE,FR",
      overdue: clear_and_mark_missed,
    }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Water the plants, member: Ana, by: Pat }
  - at: 2027-03-03T07:00
    pause: { member: Ana, by: Pat, until: 2027-03-04T12:00 }
    expect:
      shares: { Water the plants/Ana: { state: paused } }
      members: { Ana: { paused: true } }
  - at: 2027-03-03T19:00
    claim: { chore: Water the plants, member: Ana }
    refused: paused
    expect:
      shares: { Water the plants/Ana: { state: paused, stored_state: pending } }
  - complete: { chore: Water the plants, member: Ana, by: Pat }
    refused: paused
  - at: 2027-03-04T12:00
    expect:
      shares: { Water the plants/Ana: { state: pending, due: 2027-03-05T18:00, streak: 1, missed: 0 } }
      members: { Ana: { paused: false } }
  - at: 2027-03-05T17:00
    complete: { chore: Water the plants, member: Ana, by: Pat }
    expect:
      shares: { Water the plants/Ana: { streak: 2 } }
---
name: Someone paused right up to the due time is excused for the rest of that round
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - pause: { member: Ana, by: Pat, until: 2027-03-01T18:00 }
  - pause: { member: Ben, by: Pat, until: 2027-03-01T17:59 }
  - at: 2027-03-01T19:00
    expect:
      shares: { Dishes/Ana: { state: pending, can_claim: true }, Dishes/Ben: { state: overdue } }
  - at: 2027-03-02T00:00
    expect:
      shares: { Dishes/Ana: { missed: 0 }, Dishes/Ben: { missed: 1 } }
---
name: A pause lets an overdue daily chore go, but a one-off is still owed afterwards
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Return library books, assignees: [Ana], due: 2027-03-01T18:00 }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-02T09:00
    pause: { member: Ana, by: Ana }
    refused: not_approver
    expect:
      shares: { Dishes/Ana: { state: overdue } }
  - pause: { member: Ana, by: Pat }
    expect:
      shares:
        Dishes/Ana: { state: paused, stored_state: pending, due: 2027-03-02T18:00 }
        Return library books/Ana: { state: paused, stored_state: pending }
  - at: 2027-03-04T09:00
    resume: { member: Ana, by: Pat }
    expect:
      shares:
        Dishes/Ana: { state: pending, due: 2027-03-04T18:00 }
        Return library books/Ana: { state: overdue, due: 2027-03-01T18:00 }
---
name: A claim made before a pause can still be approved
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Dishes, member: Ana }
  - pause: { member: Ana, by: Pat }
    expect:
      shares: { Dishes/Ana: { state: claimed, claim_error: paused, can_approve: true } }
  - approve: { chore: Dishes, member: Ana, by: Pat }
    expect:
      shares: { Dishes/Ana: { state: approved } }
      members: { Ana: { points: 5, paused: true } }
---
name: A shared chore does not wait for a paused member
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Sweep, assignees: [Ana, Ben], criteria: shared, due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - pause: { member: Ben, by: Pat }
  - complete: { chore: Sweep, member: Ana, by: Pat }
    expect:
      shares: { Sweep/Ben: { state: paused } }
      chores: { Sweep: { state: approved } }
  - at: 2027-03-02T00:00
    expect:
      shares: { Sweep/Ana: { state: pending, due: 2027-03-02T18:00 }, Sweep/Ben: { missed: 0 } }
---
name: A short pause lends the turn and gives it back
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Bins, assignees: [Ana, Ben, Cy], criteria: rotation, due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - pause: { member: Ana, by: Pat, until: 2027-03-01T12:00 }
    expect:
      shares: { Bins/Ben: { can_claim: true } }
      chores: { Bins: { turn: Ben } }
  - pause: { member: Ben, by: Pat }
    expect:
      chores: { Bins: { turn: Cy } }
  - pause: { member: Cy, by: Pat }
    expect:
      chores: { Bins: { turn: Ana } }
  - resume: { member: Ben, by: Pat }
    expect:
      chores: { Bins: { turn: Ben } }
  - at: 2027-03-01T12:00
    expect:
      shares: { Bins/Ana: { can_claim: true }, Bins/Ben: { claim_error: not_your_turn } }
      chores: { Bins: { turn: Ana } }
---
name: The turn moves on from the stand-in who did the chore
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Bins, assignees: [Ana, Ben, Cy], criteria: rotation, due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - pause: { member: Ana, by: Pat, until: 2027-03-01T19:00 }
  - at: 2027-03-01T19:30
    expect:
      shares: { Bins/Ana: { state: pending, claim_error: not_your_turn }, Bins/Ben: { state: overdue } }
      chores: { Bins: { turn: Ben } }
  - complete: { chore: Bins, member: Ben, by: Pat }
  - at: 2027-03-02T00:00
    expect:
      chores: { Bins: { turn: Cy } }
---
name: A chore that resets on completion keeps to its schedule through a holiday
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Hoover, assignees: [Ana], due: 2027-03-06T10:00, repeat: FREQ=WEEKLY, reset: upon_completion }
start: 2027-03-01T08:00
steps:
  - pause: { member: Ana, by: Pat }
  - at: 2027-03-06T10:00
    expect:
      shares: { Hoover/Ana: { state: paused, due: 2027-03-13T10:00 } }
  - at: 2027-03-15T09:00
    resume: { member: Ana, by: Pat }
    expect:
      shares: { Hoover/Ana: { state: pending, due: 2027-03-20T10:00, missed: 0 } }
---
name: A new due time makes an excused chore owed again
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - pause: { member: Ana, by: Pat, until: 2027-03-01T19:00 }
  - at: 2027-03-01T19:30
    set_due: { chore: Dishes, member: Ana, by: Pat, due: 2027-03-01T21:00 }
  - at: 2027-03-01T21:00
    expect:
      shares: { Dishes/Ana: { state: overdue } }
---
name: A pause until a date lasts through that day and excuses what was due by its end
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Feed the cat, assignees: [Ana], due: 2027-03-01, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Feed the cat, member: Ana, by: Pat }
  - pause: { member: Ana, by: Pat, until: 2027-03-04 }
  - at: 2027-03-04T23:59
    expect:
      members: { Ana: { paused: true } }
  - at: 2027-03-05T00:00
    expect:
      shares: { Feed the cat/Ana: { due: 2027-03-05, streak: 1, missed: 0 } }
      members: { Ana: { paused: false } }
---
name: An excused chore may still be done, and pays
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - pause: { member: Ana, by: Pat, until: 2027-03-01T19:00 }
  - at: 2027-03-01T20:00
    expect:
      shares: { Dishes/Ana: { state: pending, can_claim: true } }
  - complete: { chore: Dishes, member: Ana, by: Pat }
    expect:
      shares: { Dishes/Ana: { state: approved, streak: 1 } }
      members: { Ana: { points: 5 } }
---
name: A one-off that fell due during a pause is overdue afterwards but costs no streak
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Mow the lawn, assignees: [Ana], due: 2027-03-01T18:00 }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Mow the lawn, member: Ana, by: Pat }
  - set_due: { chore: Mow the lawn, by: Pat, due: 2027-03-03T18:00 }
  - pause: { member: Ana, by: Pat, until: 2027-03-05T12:00 }
  - at: 2027-03-07T12:00
    expect:
      shares: { Mow the lawn/Ana: { state: overdue, streak: 1 } }
  - skip: { chore: Mow the lawn, by: Pat, mark_as_missed: true }
    expect:
      shares: { Mow the lawn/Ana: { streak: 1, missed: 0 } }
---
name: A holiday lets a weekly chore go, but a rarer one waits until it is over
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Hoover, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=WEEKLY }
  - { name: Water the cactus, assignees: [Ana], due: 2027-03-01T18:00, repeat: "FREQ=DAILY;INTERVAL=8" }
  - {
      name: Change the filter,
      assignees: [Ana],
      due: 2027-03-01T18:00,
      repeat: "FREQ=MONTHLY;INTERVAL=3",
      reset: upon_completion,
    }
start: 2027-03-01T08:00
steps:
  - pause: { member: Ana, by: Pat, until: 2027-03-04T12:00 }
  - at: 2027-03-03T12:00
    expect:
      shares: { Water the cactus/Ana: { state: paused, stored_state: pending, due: 2027-03-01T18:00 } }
  - at: 2027-03-04T12:00
    expect:
      shares:
        Hoover/Ana: { state: pending, due: 2027-03-08T18:00 }
        Water the cactus/Ana: { state: overdue, due: 2027-03-01T18:00 }
        Change the filter/Ana: { state: overdue, due: 2027-03-01T18:00 }
---
name: A monthly chore waits for a paused member only if it blocks and nobody has done any of it
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Clean the car, assignees: [Ana, Ben], criteria: shared, due: 2027-03-01T18:00, repeat: FREQ=MONTHLY }
  - { name: Defrost, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=MONTHLY }
  - { name: Descale, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=MONTHLY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - pause: { member: Ana, by: Pat }
  - complete: { chore: Clean the car, member: Ben, by: Pat }
  - at: 2027-03-02T00:00
    expect:
      shares:
        Clean the car/Ana: { due: 2027-04-01T18:00 }
        Defrost/Ana: { due: 2027-03-01T18:00 }
        Descale/Ana: { due: 2027-04-01T18:00, missed: 0 }
---
name: Going away for an hour after the due time does not spare anyone the miss
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Descale, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=MONTHLY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T19:00
    pause: { member: Ana, by: Pat, until: 2027-03-01T20:00 }
  - at: 2027-03-02T00:00
    expect:
      shares: { Descale/Ana: { missed: 1 } }
---
name: A turned-down carried claim is no miss for someone who was excused
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - pause: { member: Ana, by: Pat, until: 2027-03-01T19:00 }
  - at: 2027-03-01T20:00
    claim: { chore: Dishes, member: Ana }
  - at: 2027-03-02T09:00
    disapprove: { chore: Dishes, member: Ana, by: Pat }
    expect:
      shares: { Dishes/Ana: { streak: 0, missed: 0 } }
