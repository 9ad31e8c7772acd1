name: Only the member whose turn it is may claim or fall overdue
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Bins, points: 4, assignees: [Ana, Ben, Cy], criteria: rotation, due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Bins, member: Ben }
    refused: not_your_turn
    expect:
      shares: { Bins/Ana: { can_claim: true } }
      chores: { Bins: { turn: Ana, state: pending } }
  - complete: { chore: Bins, member: Cy, by: Pat }
    refused: not_your_turn
  - at: 2027-03-01T17:30
    expect:
      shares: { Bins/Ana: { state: due }, Bins/Ben: { state: pending } }
  - at: 2027-03-01T18:00
    expect:
      shares: { Bins/Ana: { state: overdue }, Bins/Ben: { state: pending } }
      chores: { Bins: { state: overdue } }
  - claim: { chore: Bins, member: Ana }
    expect:
      shares: { Bins/Ben: { state: pending, claim_error: not_your_turn } }
      chores: { Bins: { state: claimed, turn: Ana } }
  - approve: { chore: Bins, member: Ana, by: Pat }
    expect:
      chores: { Bins: { state: approved } }
---
name: An approval passes the turn, but the next member waits for the next round
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Bins, points: 4, assignees: [Ana, Ben, Cy], criteria: rotation, due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Bins, member: Ana }
  - approve: { chore: Bins, member: Ana, by: Pat }
    expect:
      shares:
        Bins/Ana: { claim_error: already_approved }
        Bins/Ben: { state: completed_by_other, claimed_by: Ana }
        Bins/Cy: { claim_error: not_your_turn }
      chores: { Bins: { turn: Ben } }
  - at: 2027-03-01T19:00
    claim: { chore: Bins, member: Ben }
    refused: completed_by_other
    expect:
      shares: { Bins/Ben: { stored_state: pending } }
  - at: 2027-03-02T00:00
    expect:
      shares: { Bins/Ben: { state: pending, can_claim: true }, Bins/Ana: { claim_error: not_your_turn } }
      chores: { Bins: { turn: Ben } }
---
name: After the last member the turn returns to the first
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Empty the dishwasher, assignees: [Ana, Ben, Cy], criteria: rotation, reset: upon_completion }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Empty the dishwasher, member: Ana, by: Pat }
    expect:
      chores: { Empty the dishwasher: { turn: Ben } }
  - complete: { chore: Empty the dishwasher, member: Ben, by: Pat }
    expect:
      chores: { Empty the dishwasher: { turn: Cy } }
  - complete: { chore: Empty the dishwasher, member: Cy, by: Pat }
    expect:
      shares: { Empty the dishwasher/Ana: { can_claim: true, streak: 1 } }
      chores: { Empty the dishwasher: { turn: Ana } }
---
name: A turn that passes at the reset does so whether or not the chore was done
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
  - complete: { chore: Bins, member: Ana, by: Pat }
    expect:
      chores: { Bins: { turn: Ana } }
  - at: 2027-03-02T00:00
    expect:
      chores: { Bins: { turn: Ben } }
  - at: 2027-03-03T00:00
    expect:
      shares: { Bins/Ana: { missed: 0, streak: 1 }, Bins/Ben: { missed: 1 }, Bins/Cy: { missed: 0 } }
      chores: { Bins: { turn: Cy } }
---
name: Missing a turn does not get rid of it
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
  - at: 2027-03-02T00:00
    expect:
      shares: { Bins/Ana: { missed: 1 }, Bins/Ben: { missed: 0 } }
      chores: { Bins: { turn: Ana } }
  - at: 2027-03-03T00:00
    expect:
      shares: { Bins/Ana: { missed_streak: 2 }, Bins/Ben: { missed: 0 } }
      chores: { Bins: { turn: Ana } }
  - at: 2027-03-03T09:00
    complete: { chore: Bins, member: Ana, by: Pat }
    expect:
      shares: { Bins/Ana: { missed_streak: 0 } }
      chores: { Bins: { turn: Ben } }
---
name: A claim that is turned down does not pass the turn
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Bins, assignees: [Ana, Ben], criteria: rotation, due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Bins, member: Ana }
  - disapprove: { chore: Bins, member: Ana, by: Pat }
    expect:
      shares: { Bins/Ana: { state: pending, can_claim: true } }
      chores: { Bins: { turn: Ana } }
  - claim: { chore: Bins, member: Ben }
    refused: not_your_turn
---
name: When the member whose turn it is leaves, the next has it at once
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Bins, assignees: [Ana, Ben, Cy], criteria: rotation, due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Bins, member: Ana, by: Pat }
  - at: 2027-03-02T10:00
    remove_member: { member: Ben, by: Pat }
    expect:
      shares: { Bins/Cy: { can_claim: true, due: 2027-03-02T18:00 } }
      chores: { Bins: { turn: Cy } }
  - complete: { chore: Bins, member: Cy, by: Pat }
    expect:
      chores: { Bins: { turn: Ana } }
---
name: Taking someone else off a rotation leaves the turn where it is
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Bins, assignees: [Ana, Ben, Cy], criteria: rotation, reset: upon_completion }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Bins, member: Ana, by: Pat }
  - edit: { chore: Bins, by: Pat, assignees: [Ben, Cy] }
    expect:
      chores: { Bins: { turn: Ben } }
  - complete: { chore: Bins, member: Ben, by: Pat }
    expect:
      chores: { Bins: { turn: Cy } }
  - complete: { chore: Bins, member: Cy, by: Pat }
    expect:
      chores: { Bins: { turn: Ben } }
---
name: A rotation with no schedule still changes hands each time it is called for
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Empty the dryer, assignees: [Ana, Ben], criteria: rotation, reset: manual }
start: 2027-03-01T08:00
steps:
  - set_due: { chore: Empty the dryer, by: Pat, due: 2027-03-01T12:00 }
  - at: 2027-03-01T11:00
    complete: { chore: Empty the dryer, member: Ana, by: Pat }
  - at: 2027-03-03T09:00
    set_due: { chore: Empty the dryer, by: Pat, due: 2027-03-03T12:00 }
    expect:
      shares:
        Empty the dryer/Ana: { state: pending, claim_error: not_your_turn }
        Empty the dryer/Ben: { state: pending, can_claim: true }
      chores: { Empty the dryer: { turn: Ben } }
  - at: 2027-03-03T12:00
    expect:
      shares: { Empty the dryer/Ana: { state: pending }, Empty the dryer/Ben: { state: overdue } }
---
name: A carried claim passes the turn at midnight and not again when approved
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Bins, points: 4, assignees: [Ana, Ben, Cy], criteria: rotation, due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T17:00
    claim: { chore: Bins, member: Ana }
    expect:
      chores: { Bins: { turn: Ana } }
  - at: 2027-03-02T00:00
    expect:
      shares: { Bins/Ben: { can_claim: true } }
      chores: { Bins: { turn: Ben, waiting: 1 } }
  - at: 2027-03-02T08:00
    complete: { chore: Bins, member: Ben, by: Pat }
    expect:
      chores: { Bins: { turn: Cy } }
  - approve: { chore: Bins, member: Ana, by: Pat }
    expect:
      chores: { Bins: { turn: Cy } }
      members: { Ana: { points: 4 } }
---
name: A rotation done many times a day changes hands at every approval
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Walk the dog, points: 2, assignees: [Ana, Ben], criteria: rotation, reset: at_midnight_multi }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Walk the dog, member: Ana, by: Pat }
    expect:
      shares: { Walk the dog/Ben: { state: pending, can_claim: true } }
      chores: { Walk the dog: { turn: Ben } }
  - claim: { chore: Walk the dog, member: Ana }
    refused: not_your_turn
  - complete: { chore: Walk the dog, member: Ben, by: Pat }
    expect:
      chores: { Walk the dog: { turn: Ana } }
  - complete: { chore: Walk the dog, member: Ana, by: Pat }
    expect:
      chores: { Walk the dog: { turn: Ben } }
      members: { Ana: { points: 4 }, Ben: { points: 2 } }
---
name: Whoever has done it least goes next, and ties follow the order
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - {
      name: Clean the bath,
      assignees: [Ana, Ben, Cy],
      criteria: rotation,
      rotation_pick: least_done,
      reset: upon_completion,
    }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Clean the bath, member: Ana, by: Pat }
    expect:
      chores: { Clean the bath: { turn: Ben } }
  - set_turn: { chore: Clean the bath, member: Ana, by: Pat }
  - complete: { chore: Clean the bath, member: Ana, by: Pat }
    expect:
      chores: { Clean the bath: { turn: Ben } }
  - complete: { chore: Clean the bath, member: Ben, by: Pat }
    expect:
      chores: { Clean the bath: { turn: Cy } }
  - complete: { chore: Clean the bath, member: Cy, by: Pat }
    expect:
      chores: { Clean the bath: { turn: Ben } }
---
name: A paused member is passed over when picking who has done least
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - {
      name: Clean the bath,
      assignees: [Ana, Ben, Cy],
      criteria: rotation,
      rotation_pick: least_done,
      reset: upon_completion,
    }
start: 2027-03-01T08:00
steps:
  - pause: { member: Ben, by: Pat }
  - complete: { chore: Clean the bath, member: Ana, by: Pat }
    expect:
      chores: { Clean the bath: { turn: Cy } }
  - resume: { member: Ben, by: Pat }
    expect:
      chores: { Clean the bath: { turn: Cy } }
  - complete: { chore: Clean the bath, member: Cy, by: Pat }
    expect:
      chores: { Clean the bath: { turn: Ben } }
---
name: A chore with stand-ins goes back to its first member at every reset
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - {
      name: Feed the rabbit,
      assignees: [Ana, Ben, Cy],
      criteria: rotation,
      rotation_pick: first,
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
    }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Feed the rabbit, member: Ana, by: Pat }
    expect:
      chores: { Feed the rabbit: { turn: Ana } }
  - at: 2027-03-02T08:00
    set_turn: { chore: Feed the rabbit, member: Ben, by: Pat }
  - complete: { chore: Feed the rabbit, member: Ben, by: Pat }
    expect:
      chores: { Feed the rabbit: { turn: Ben } }
  - at: 2027-03-03T00:00
    expect:
      shares: { Feed the rabbit/Ana: { can_claim: true } }
      chores: { Feed the rabbit: { turn: Ana } }
---
name: An approver may hand the turn to any assignee who is not paused
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Bins, assignees: [Ana, Ben, Cy], criteria: rotation, due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - set_turn: { chore: Dishes, member: Ben, by: Pat }
    refused: invalid_chore
  - set_turn: { chore: Bins, member: Pat, by: Pat }
    refused: not_assigned
  - pause: { member: Cy, by: Pat }
  - set_turn: { chore: Bins, member: Cy, by: Pat }
    refused: paused
  - at: 2027-03-01T19:00
    set_turn: { chore: Bins, member: Ben, by: Ana }
    refused: not_approver
    expect:
      shares: { Bins/Ana: { state: overdue } }
  - set_turn: { chore: Bins, member: Ben, by: Pat }
    expect:
      shares: { Bins/Ana: { state: pending, stored_state: pending }, Bins/Ben: { state: overdue } }
      chores: { Bins: { turn: Ben } }
---
name: A stand-in who gets the turn after the due time is overdue but loses no streak and takes no miss
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - {
      name: Bins,
      assignees: [Ben, Ana],
      criteria: rotation,
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      overdue: clear_and_mark_missed,
    }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Bins, member: Ben, by: Pat }
  - at: 2027-03-02T20:00
    pause: { member: Ana, by: Pat }
    expect:
      shares: { Bins/Ben: { state: overdue, streak: 1 } }
  - at: 2027-03-03T00:00
    expect:
      shares: { Bins/Ben: { state: pending, streak: 1, missed: 0 }, Bins/Ana: { missed: 0 } }
  - at: 2027-03-04T00:00
    expect:
      shares: { Bins/Ben: { streak: 0, missed: 1 } }
---
name: A new due time holds a late stand-in to the chore like anyone else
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
  - at: 2027-03-01T19:00
    set_turn: { chore: Bins, member: Ben, by: Pat }
  - set_due: { chore: Bins, by: Pat, due: 2027-03-01T21:00 }
    expect:
      shares: { Bins/Ben: { state: pending } }
  - at: 2027-03-02T00:00
    expect:
      members: { Ana: { missed: 0 }, Ben: { missed: 1 } }
---
name: A turn that passes at the reset moves on from whoever did the chore, even if they have since gone away
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Bins, assignees: [Ana, Ben, Cy], criteria: rotation, rotation_advance: on_reset }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Bins, member: Ana, by: Pat }
  - pause: { member: Ana, by: Pat }
  - at: 2027-03-02T08:00
    expect:
      chores: { Bins: { turn: Ben } }
---
name: A claim being carried counts when picking who has done least
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Bins, assignees: [Ana, Ben], criteria: rotation, rotation_advance: on_reset, rotation_pick: least_done }
start: 2027-03-01T08:00
steps:
  - set_turn: { chore: Bins, member: Ben, by: Pat }
  - complete: { chore: Bins, member: Ben, by: Pat }
  - at: 2027-03-02T08:00
    claim: { chore: Bins, member: Ana }
  - at: 2027-03-03T00:00
    expect:
      chores: { Bins: { turn: Ben, waiting: 1 } }
---
name: A turn left by the last member wraps round, and a wholly new list starts at its first
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Bins, assignees: [Ana, Ben, Cy], criteria: rotation }
start: 2027-03-01T08:00
steps:
  - set_turn: { chore: Bins, member: Cy, by: Pat }
  - edit: { chore: Bins, by: Pat, assignees: [Ben, Ana] }
    expect:
      chores: { Bins: { turn: Ana } }
  - edit: { chore: Bins, by: Pat, assignees: [Pat, Cy] }
    expect:
      chores: { Bins: { turn: Pat } }
---
name: A chore that resets on completion starts afresh when the member who claimed it is taken off it
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - {
      name: Bins,
      assignees: [Ana, Ben],
      criteria: rotation,
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      reset: upon_completion,
    }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Bins, member: Ana }
  - edit: { chore: Bins, by: Pat, assignees: [Ben] }
    expect:
      shares: { Bins/Ben: { state: pending, due: 2027-03-02T18:00, can_claim: true } }
      chores: { Bins: { turn: Ben, waiting: 1 } }
---
name: The next member keeps their turn when the one who has just done the chore leaves
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - {
      name: Bins,
      assignees: [Ana, Ben, Cy],
      criteria: rotation,
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      rotation_advance: on_reset,
    }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Bins, member: Ana, by: Pat }
  - remove_member: { member: Ana, by: Pat }
  - at: 2027-03-02T00:00
    expect:
      shares: { Bins/Ben: { due: 2027-03-02T18:00, can_claim: true } }
      chores: { Bins: { turn: Ben } }
