# Shares that need several claims, with helpers and with late answers. 1 March 2027 is a Monday.
name: A stand-in does one of three walks, and the rest stay with their owner
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Walk, assignees: [Ana], points: 1, times: 3, due: 2027-03-07, repeat: FREQ=WEEKLY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - stand_in: { chore: Walk, member: Ben, for: Ana, by: Pat }
    expect: { shares: { Walk/Ana: { taken_by: null, can_claim: true } }, members: { Ana: { points: 1 }, Ben: { completed: 1 } } }
  - take_back: { chore: Walk, by: Pat }
    expect: { members: { Ana: { points: 0 }, Ben: { completed: 0 } } }
  - stand_in: { chore: Walk, member: Ben, for: Ana, by: Pat }
  - complete: { chore: Walk, member: Ana, by: Pat }
  - stand_in: { chore: Walk, member: Ben, for: Ana, by: Pat }
    expect: { shares: { Walk/Ana: { state: approved, streak: 1 } } }
  - revoke: { chore: Walk, member: Ben, by: Pat }
    expect: { shares: { Walk/Ana: { taken_by: null, streak: 0 } } }
  - at: 2027-03-08T00:00
    expect: { members: { Ana: { missed: 1 }, Ben: { missed: 0 } } }
---
name: What is left of a share can be handed back, and goes back when its taker goes away
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Walk, assignees: [Ana], times: 3, due: 2027-03-07, repeat: FREQ=WEEKLY }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Walk, member: Ana, by: Pat }
  - takeover: { chore: Walk, member: Ben, from: Ana }
  - hand_back: { chore: Walk, member: Ben, from: Ana }
  - takeover: { chore: Walk, member: Ben, from: Ana }
  - complete: { chore: Walk, member: Ben, by: Pat }
  - pause: { member: Ben, by: Pat }
    expect: { shares: { Walk/Ana: { taken_by: null, can_claim: true } } }
  - resume: { member: Ben, by: Pat }
  - takeover: { chore: Walk, member: Ben, from: Ana }
  - claim: { chore: Walk, member: Ben }
  - { hand_back: { chore: Walk, member: Ben, from: Ana }, refused: nothing_to_take }
---
name: Whichever carried claim leaves too few is the miss, and only once
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Piano, assignees: [Ana, Ben], times: 2, due: 2027-03-07, repeat: FREQ=WEEKLY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Piano, member: Ana }
  - claim: { chore: Piano, member: Ana }
  - claim: { chore: Piano, member: Ben }
  - claim: { chore: Piano, member: Ben }
  - claim: { chore: Piano, member: Ben }
  - at: 2027-03-08T08:00
    disapprove: { chore: Piano, member: Ana, by: Pat }
    expect: { shares: { Piano/Ana: { streak: 0, missed: 1 }, Piano/Ben: { streak: 1, missed: 0 } } }
  - take_back: { chore: Piano, by: Pat }
    expect: { shares: { Piano/Ana: { streak: 1, missed: 0 } } }
  - undo: { chore: Piano, member: Ana }
    expect: { shares: { Piano/Ana: { streak: 0, missed: 1 } } }
  - disapprove: { chore: Piano, member: Ana, by: Pat }
    expect: { shares: { Piano/Ana: { missed: 1 } } }
  # Ben has one to spare.
  - approve: { chore: Piano, member: Ben, by: Pat }
  - disapprove: { chore: Piano, member: Ben, by: Pat }
    expect: { shares: { Piano/Ben: { streak: 1, missed: 0 } } }
  - disapprove: { chore: Piano, member: Ben, by: Pat }
    expect: { shares: { Piano/Ben: { streak: 0, missed: 1 } } }
