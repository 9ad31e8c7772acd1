name: Bin day is skipped one week and moved the next, and the rota keeps its places
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Bins, assignees: [Ana, Ben, Cy], criteria: rotation, rotation_pick: calendar, due: 2027-03-04T19:00, repeat: FREQ=WEEKLY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - override: { chore: Bins, by: Pat, occurrence: 2027-03-12T19:00, skip: true }
    refused: no_occurrence
  - override: { chore: Bins, by: Ana, occurrence: 2027-03-11T19:00, skip: true }
    refused: not_approver
  - override: { chore: Bins, by: Pat, occurrence: 2027-03-11T19:00, skip: true }
  - override: { chore: Bins, by: Pat, occurrence: 2027-03-18T19:00, due: 2027-03-25T08:00 }
    refused: too_far_moved
  - override: { chore: Bins, by: Pat, occurrence: 2027-03-18T19:00, due: 2027-03-19T08:00 }
  - complete: { chore: Bins, member: Ana, by: Pat }
  - at: 2027-03-18T20:00
    override: { chore: Bins, by: Pat, occurrence: 2027-03-18T19:00, due: null }
    refused: due_in_past
    expect:
      chores: { Bins: { turn: Cy } }
      shares: { Bins/Cy: { state: pending, due: 2027-03-19T08:00 }, Bins/Ben: { missed: 0 } }
  - at: 2027-03-20T00:00
    expect:
      chores: { Bins: { turn: Ana } }
      shares: { Bins/Cy: { due: 2027-03-25T19:00, missed: 1 } }
---
name: A skipped turn can be brought back while its time is still to come
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Bins, assignees: [Ana, Ben], criteria: rotation, rotation_pick: calendar, due: 2027-03-04T19:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T08:00
steps:
  - override: { chore: Bins, by: Pat, occurrence: 2027-03-04T19:00, skip: true }
    expect: { chores: { Bins: { turn: Ben } }, shares: { Bins/Ben: { due: 2027-03-11T19:00 } } }
  - override: { chore: Bins, by: Pat, occurrence: 2027-03-04T19:00, skip: false }
    expect: { chores: { Bins: { turn: Ana } }, shares: { Bins/Ana: { due: 2027-03-04T19:00 } } }
  - claim: { chore: Bins, member: Ana }
  - override: { chore: Bins, by: Pat, occurrence: 2027-03-04T19:00, skip: true }
    refused: no_occurrence
---
name: One that was put off is still to come when the one before is done late
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Room, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T08:00
steps:
  - override: { chore: Room, by: Pat, occurrence: 2027-03-08T18:00, to: Ben }
    refused: invalid_chore
  - override: { chore: Room, member: Ana, by: Pat, occurrence: 2027-03-08T18:00, due: 2027-03-11 }
  - at: 2027-03-09T09:00
    complete: { chore: Room, member: Ana, by: Pat }
  - complete: { chore: Room, member: Ben, by: Pat }
    expect: { shares: { Room/Ana: { due: 2027-03-11 }, Room/Ben: { due: 2027-03-15T18:00 } } }
---
name: A swap needs both, and leaves the order as it was
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Bins, assignees: [Ana, Ben, Cy], criteria: rotation, due: 2027-03-04T19:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T08:00
steps:
  - offer_swap: { chore: Bins, member: Ben, occurrence: 2027-03-04T19:00, for_occurrence: 2027-03-18T19:00 }
    refused: not_your_turn
  - offer_swap: { chore: Bins, member: Ana, occurrence: 2027-03-04T19:00, for_occurrence: 2027-03-18T19:00 }
    expect: { chores: { Bins: { turn: Ana } }, sent: [takeover/Cy] }
  - answer_swap: { chore: Bins, member: Ana, occurrence: 2027-03-04T19:00, agree: true }
    refused: not_yourself
  - answer_swap: { chore: Bins, member: Cy, occurrence: 2027-03-04T19:00, agree: true }
    expect: { chores: { Bins: { turn: Cy } }, sent: [takeover/Ana] }
  - complete: { chore: Bins, member: Cy, by: Pat }
  - at: 2027-03-05T08:00
    complete: { chore: Bins, member: Ben, by: Pat }
  - at: 2027-03-12T08:00
    complete: { chore: Bins, member: Ana, by: Pat }
  - at: 2027-03-19T08:00
    expect: { chores: { Bins: { turn: Ana } }, members: { Cy: { takeovers: 0 } } }
---
name: Two jobs can be swapped in one week, unless one was done meanwhile
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Bins, assignees: [Ana, Ben], criteria: rotation, rotation_pick: calendar, due: 2027-03-04T19:00, repeat: FREQ=WEEKLY }
  - { name: Bath, assignees: [Ben, Ana], criteria: rotation, rotation_pick: calendar, due: 2027-03-04T19:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T08:00
steps:
  - offer_swap: { chore: Bins, member: Ana, occurrence: 2027-03-04T19:00, for_chore: Bath, for_occurrence: 2027-03-04T19:00 }
  - complete: { chore: Bath, member: Ben, by: Pat }
  - answer_swap: { chore: Bins, member: Ben, occurrence: 2027-03-04T19:00, agree: true }
    refused: no_swap
  - complete: { chore: Bins, member: Ana, by: Pat }
  - offer_swap: { chore: Bins, member: Ben, occurrence: 2027-03-11T19:00, for_chore: Bath, for_occurrence: 2027-03-11T19:00 }
  - answer_swap: { chore: Bins, member: Ana, occurrence: 2027-03-11T19:00, agree: true }
  - at: 2027-03-05T00:00
    expect: { chores: { Bins: { turn: Ana }, Bath: { turn: Ben } } }
  # A new schedule has other occurrences.
  - edit: { chore: Bins, by: Pat, due: 2027-03-04T20:00 }
    expect: { chores: { Bins: { turn: Ben } } }
