name: The first claim on a first-come chore locks the others out without changing their shares
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - {
      name: Fetch the post,
      points: 3,
      assignees: [Ana, Ben, Cy],
      criteria: shared_first,
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
    }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Fetch the post, member: Ben }
    expect:
      shares:
        Fetch the post/Ben: { state: claimed, claimed_by: null }
        Fetch the post/Ana: { state: completed_by_other, stored_state: pending, claimed_by: Ben, can_claim: false }
      chores: { Fetch the post: { state: claimed } }
  - claim: { chore: Fetch the post, member: Cy }
    refused: completed_by_other
  - approve: { chore: Fetch the post, member: Ben, by: Pat }
    expect:
      shares: { Fetch the post/Ana: { state: completed_by_other, stored_state: pending, claimed_by: Ben } }
      chores: { Fetch the post: { state: approved } }
      members: { Ana: { points: 0 }, Ben: { points: 3 } }
  - at: 2027-03-01T19:00
    complete: { chore: Fetch the post, member: Ana, by: Pat }
    refused: completed_by_other
    expect:
      shares: { Fetch the post/Ana: { stored_state: pending } }
  - at: 2027-03-02T00:00
    expect:
      shares:
        Fetch the post/Ana: { state: pending, claimed_by: null, can_claim: true, due: 2027-03-02T18:00 }
        Fetch the post/Ben: { state: pending }
      chores: { Fetch the post: { state: pending } }
---
name: A first-come chore is up for grabs again when its claim is turned down or withdrawn
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - {
      name: Fetch the post,
      points: 3,
      assignees: [Ana, Ben],
      criteria: shared_first,
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
    }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Fetch the post, member: Ana }
  - disapprove: { chore: Fetch the post, member: Ana, by: Pat }
    expect:
      shares:
        Fetch the post/Ana: { state: pending }
        Fetch the post/Ben: { state: pending, claimed_by: null, can_claim: true }
      chores: { Fetch the post: { state: pending } }
  - claim: { chore: Fetch the post, member: Ben }
    expect:
      shares: { Fetch the post/Ana: { state: completed_by_other } }
  - undo: { chore: Fetch the post, member: Ben }
    expect:
      shares:
        Fetch the post/Ana: { state: pending, can_claim: true }
        Fetch the post/Ben: { stored_state: pending }
      chores: { Fetch the post: { state: pending, waiting: 0 } }
      members: { Ben: { points: 0 } }
---
name: A first-come chore that needs no approval pays only the quickest
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Fetch the post, points: 3, assignees: [Ana, Ben], criteria: shared_first, auto_approve: true }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Fetch the post, member: Ana }
    expect:
      shares:
        Fetch the post/Ana: { state: approved }
        Fetch the post/Ben: { state: completed_by_other, stored_state: pending }
      chores: { Fetch the post: { state: approved, waiting: 0 } }
  - claim: { chore: Fetch the post, member: Ben }
    refused: completed_by_other
  - approve: { chore: Fetch the post, member: Ana, by: Pat }
    refused: no_claim
    expect:
      members: { Ana: { points: 3 }, Ben: { points: 0 } }
---
name: A first-come chore that resets on completion reopens for everyone at the one approval
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - {
      name: Empty the dishwasher,
      points: 3,
      assignees: [Ana, Ben],
      criteria: shared_first,
      due: 2027-03-01T12:00,
      reset: upon_completion,
    }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T13:00
    expect:
      shares: { Empty the dishwasher/Ana: { state: overdue }, Empty the dishwasher/Ben: { state: overdue } }
      chores: { Empty the dishwasher: { state: overdue } }
  - claim: { chore: Empty the dishwasher, member: Ben }
    expect:
      shares: { Empty the dishwasher/Ana: { state: completed_by_other } }
      chores: { Empty the dishwasher: { state: claimed } }
  - approve: { chore: Empty the dishwasher, member: Ben, by: Pat }
    expect:
      shares:
        Empty the dishwasher/Ana: { state: pending, due: null, can_claim: true }
        Empty the dishwasher/Ben: { state: pending, can_claim: true }
      chores: { Empty the dishwasher: { state: pending } }
      members: { Ben: { points: 3 } }
---
name: Only the first claimant may repeat a first-come chore that day
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Walk the dog, points: 2, assignees: [Ana, Ben], criteria: shared_first, reset: at_midnight_multi }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Walk the dog, member: Ana, by: Pat }
  - claim: { chore: Walk the dog, member: Ben }
    refused: completed_by_other
  - complete: { chore: Walk the dog, member: Ana, by: Pat }
    expect:
      members: { Ana: { points: 4 } }
  - at: 2027-03-02T00:00
    claim: { chore: Walk the dog, member: Ben }
    expect:
      shares: { Walk the dog/Ana: { state: completed_by_other, claimed_by: Ben } }
---
name: Each member of a shared chore is paid in full at their own approval
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - {
      name: Tidy the playroom,
      points: 6,
      assignees: [Ana, Ben],
      criteria: shared,
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
    }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Tidy the playroom, member: Ana }
    expect:
      shares: { Tidy the playroom/Ben: { state: pending, can_claim: true } }
      chores: { Tidy the playroom: { state: claimed_in_part } }
  - claim: { chore: Tidy the playroom, member: Ben }
    expect:
      chores: { Tidy the playroom: { state: claimed, waiting: 2 } }
  - approve: { chore: Tidy the playroom, member: Ana, by: Pat }
    expect:
      chores: { Tidy the playroom: { state: approved_in_part } }
      members: { Ana: { points: 6 }, Ben: { points: 0 } }
  - approve: { chore: Tidy the playroom, member: Ben, by: Pat }
    expect:
      chores: { Tidy the playroom: { state: approved } }
      members: { Ana: { points: 6 }, Ben: { points: 6 } }
---
name: One late member holds up a shared chore but not an independent one
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Tidy the playroom, assignees: [Ana, Ben], criteria: shared, due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Pack school bag, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Tidy the playroom, member: Ana, by: Pat }
  - complete: { chore: Pack school bag, member: Ana, by: Pat }
  - at: 2027-03-02T07:00
    expect:
      shares:
        Tidy the playroom/Ana: { state: approved, due: 2027-03-01T18:00 }
        Tidy the playroom/Ben: { state: overdue }
        Pack school bag/Ana: { state: pending, due: 2027-03-02T18:00 }
        Pack school bag/Ben: { state: overdue, due: 2027-03-01T18:00 }
      chores: { Tidy the playroom: { state: overdue } }
  - complete: { chore: Tidy the playroom, member: Ben, by: Pat }
    expect:
      shares:
        Tidy the playroom/Ana: { state: pending, due: 2027-03-02T18:00 }
        Tidy the playroom/Ben: { state: pending, due: 2027-03-02T18:00 }
---
name: A shared chore that resets on completion waits for the last approval
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the car, points: 10, assignees: [Ana, Ben], criteria: shared, reset: upon_completion }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Wash the car, member: Ana, by: Pat }
    expect:
      shares: { Wash the car/Ana: { state: approved, claim_error: already_approved } }
  - claim: { chore: Wash the car, member: Ben }
    expect:
      shares: { Wash the car/Ana: { state: approved } }
      chores: { Wash the car: { state: approved_in_part } }
  - approve: { chore: Wash the car, member: Ben, by: Pat }
    expect:
      shares: { Wash the car/Ana: { state: pending, can_claim: true }, Wash the car/Ben: { state: pending } }
      chores: { Wash the car: { state: pending } }
---
name: Only assignees may claim and only approvers may decide
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Dishes, member: Ben }
    refused: not_assigned
  - complete: { chore: Dishes, member: Ben, by: Pat }
    refused: not_assigned
  - approve: { chore: Dishes, member: Ana, by: Ben }
    refused: not_approver
  - complete: { chore: Dishes, member: Ben, by: Ben }
    refused: not_approver
  - claim: { chore: Dishes, member: Ana }
  - approve: { chore: Dishes, member: Ana, by: Ana }
    refused: not_approver
  - disapprove: { chore: Dishes, member: Ana, by: Ben }
    refused: not_approver
  - skip: { chore: Dishes, by: Ana }
    refused: not_approver
  - edit: { chore: Dishes, points: 50, by: Ana }
    refused: not_approver
  - approve: { chore: Dishes, member: Ana, by: Pat }
    expect:
      shares: { Dishes/Ana: { state: approved, due: 2027-03-01T18:00 } }
      members: { Ana: { points: 5 } }
---
name: Someone added to a shared chore after its due time owes nothing until the next round
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - {
      name: Sweep,
      assignees: [Ana],
      criteria: shared,
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      overdue: clear_and_mark_missed,
    }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T12:00
    edit: { chore: Sweep, by: Pat, assignees: [Ana, Ben] }
    expect:
      shares: { Sweep/Ben: { state: pending, due: 2027-03-01T18:00 } }
  - at: 2027-03-01T19:00
    edit: { chore: Sweep, by: Pat, assignees: [Ana, Ben, Cy] }
    expect:
      shares: { Sweep/Ben: { state: overdue }, Sweep/Cy: { state: pending } }
  - at: 2027-03-02T00:00
    expect:
      shares: { Sweep/Ben: { missed: 1 }, Sweep/Cy: { missed: 0, due: 2027-03-02T18:00 } }
  - at: 2027-03-02T18:00
    expect:
      shares: { Sweep/Cy: { state: overdue } }
---
name: Someone added to an independent chore starts at the next due time
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Pack school bag, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-03T19:00
    expect:
      shares: { Pack school bag/Ana: { state: overdue } }
  - edit: { chore: Pack school bag, by: Pat, assignees: [Ana, Ben] }
    expect:
      shares:
        Pack school bag/Ana: { state: overdue, due: 2027-03-01T18:00 }
        Pack school bag/Ben: { state: pending, due: 2027-03-04T18:00 }
  - claim: { chore: Pack school bag, member: Ben }
    expect:
      shares: { Pack school bag/Ben: { state: claimed } }
---
name: Someone taken off a chore is still paid for a claim they had made
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - {
      name: Fetch the post,
      points: 3,
      assignees: [Ana, Ben],
      criteria: shared_first,
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
    }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Fetch the post, member: Ana }
  - edit: { chore: Fetch the post, by: Pat, assignees: [Ben] }
    expect:
      shares: { Fetch the post/Ben: { state: pending, can_claim: true } }
      chores: { Fetch the post: { waiting: 1 } }
  - claim: { chore: Fetch the post, member: Ana }
    refused: not_assigned
  - approve: { chore: Fetch the post, member: Ana, by: Pat }
    expect:
      shares: { Fetch the post/Ben: { state: pending, can_claim: true } }
      chores: { Fetch the post: { waiting: 0 } }
      members: { Ana: { points: 3, completed: 1 } }
---
name: Names that differ by an accent or use another script belong to different people
household: { time_zone: Europe/Berlin }
members: [{ name: Žofie }, { name: Zofie }, { name: 美咲 }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Žofie, Zofie, 美咲], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Dishes, member: Žofie }
    expect:
      shares: { Dishes/Žofie: { state: claimed }, Dishes/Zofie: { state: pending } }
  - approve: { chore: Dishes, member: Zofie, by: Pat }
    refused: no_claim
  - approve: { chore: Dishes, member: Žofie, by: Pat }
    expect:
      members: { Žofie: { points: 5 }, Zofie: { points: 0 } }
  - complete: { chore: Dishes, member: 美咲, by: Pat }
    expect:
      shares: { Dishes/美咲: { state: approved }, Dishes/Zofie: { state: pending } }
      members: { 美咲: { points: 5 } }
---
name: Taking whoever did a first-come chore off it does not make the others owe it
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Clear the shed, assignees: [Ana, Ben], criteria: shared_first, due: 2027-03-01T18:00 }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Clear the shed, member: Ana, by: Pat }
  - at: 2027-03-09T08:00
    edit: { chore: Clear the shed, by: Pat, assignees: [Ben] }
    expect:
      shares: { Clear the shed/Ben: { state: pending, stored_state: pending } }
---
name: A claim on an overdue first-come chore leaves the others' overdue marks stored
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Fetch the post, assignees: [Ana, Ben], criteria: shared_first, due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T19:00
    claim: { chore: Fetch the post, member: Ana }
    expect:
      shares: { Fetch the post/Ben: { state: completed_by_other, stored_state: overdue } }
---
name: A chore may have nobody on it until someone is added
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-03T08:00
    claim: { chore: Dishes, member: Ana }
    refused: not_assigned
    expect:
      chores: { Dishes: { state: pending } }
  - edit: { chore: Dishes, by: Pat, assignees: [Ana] }
    expect:
      shares: { Dishes/Ana: { state: pending, due: 2027-03-03T18:00 } }
---
name: A name that the household does not know is refused
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana] }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Dishes, member: Zed }
    refused: unknown_member
  - claim: { chore: Ironing, member: Ana }
    refused: unknown_chore
  - approve: { chore: Dishes, member: Zed, by: Pat }
    refused: unknown_member
  - approve: { chore: Ironing, member: Ana, by: Ana }
    refused: not_approver
---
name: A claim approved after its maker was taken off the chore touches neither streak
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - {
      name: Dishes,
      points: 5,
      assignees: [Ana, Ben],
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      overdue: clear_and_mark_missed,
    }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-02T08:00
    claim: { chore: Dishes, member: Ana }
  - edit: { chore: Dishes, by: Pat, assignees: [Ben] }
  - approve: { chore: Dishes, member: Ana, by: Pat }
  - edit: { chore: Dishes, by: Pat, assignees: [Ana, Ben] }
    expect:
      shares: { Dishes/Ana: { streak: 0, missed_streak: 1 } }
      members: { Ana: { points: 5 } }
