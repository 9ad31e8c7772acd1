name: A chore still undone at midnight is recorded as missed and starts afresh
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
  - at: 2027-03-01T23:59
    expect:
      shares: { Dishes/Ana: { state: overdue, missed: 0, last_missed: null } }
  - at: 2027-03-02T00:00
    expect:
      shares:
        {
          Dishes/Ana:
            {
              state: pending,
              due: 2027-03-02T18:00,
              missed: 1,
              missed_streak: 1,
              missed_longest_streak: 1,
              last_missed: 2027-03-02T00:00,
            },
        }
      members: { Ana: { missed: 1, points: 0 } }
  - at: 2027-03-03T00:00
    expect:
      shares: { Dishes/Ana: { missed: 2, last_missed: 2027-03-03T00:00 } }
---
name: A chore that merely clears at midnight ends the streak but records no miss
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_at_approval_reset }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Dishes, member: Ana, by: Pat }
  - at: 2027-03-02T18:00
    expect:
      shares: { Dishes/Ana: { state: overdue, streak: 1 } }
  - at: 2027-03-03T00:00
    expect:
      shares:
        {
          Dishes/Ana:
            { state: pending, due: 2027-03-03T18:00, streak: 0, missed: 0, missed_streak: 0, last_missed: null },
        }
---
name: A chore that is never overdue moves on quietly
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Practise piano, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: never }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Practise piano, member: Ana, by: Pat }
  - at: 2027-03-02T20:00
    expect:
      shares: { Practise piano/Ana: { state: due, stored_state: pending, can_claim: true, streak: 1 } }
  - at: 2027-03-03T00:00
    expect:
      shares: { Practise piano/Ana: { state: pending, due: 2027-03-03T18:00, streak: 0, missed: 0 } }
---
name: An approval ends a run of misses but the longest run is remembered
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-04T08:00
    claim: { chore: Dishes, member: Ana }
    expect:
      shares: { Dishes/Ana: { missed: 3, missed_streak: 3, missed_longest_streak: 3 } }
  - approve: { chore: Dishes, member: Ana, by: Pat }
    expect:
      shares: { Dishes/Ana: { missed: 3, missed_streak: 0, missed_longest_streak: 3, streak: 1 } }
  - at: 2027-03-06T08:00
    expect:
      shares: { Dishes/Ana: { missed: 4, missed_streak: 1, missed_longest_streak: 3, streak: 0 } }
---
name: Every fifth miss in a row costs the household's penalty
household: { time_zone: Europe/Berlin, missed_penalty: 3 }
members: [{ name: Ana, points: 20 }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-05T23:59
    expect:
      shares: { Dishes/Ana: { missed_streak: 4 } }
      members: { Ana: { points: 20 } }
  - at: 2027-03-06T00:00
    expect:
      shares: { Dishes/Ana: { missed_streak: 5 } }
      members: { Ana: { points: 17 } }
  - at: 2027-03-10T00:00
    expect:
      shares: { Dishes/Ana: { missed_streak: 9 } }
      members: { Ana: { points: 17 } }
  - at: 2027-03-11T00:00
    expect:
      shares: { Dishes/Ana: { missed_streak: 10 } }
      members: { Ana: { points: 14 } }
---
name: Misses on different chores do not add up to a penalty
household: { time_zone: Europe/Berlin, missed_penalty: 3 }
members: [{ name: Ana, points: 20 }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
  - { name: Sweep, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-04T00:00
    expect:
      shares: { Dishes/Ana: { missed_streak: 3 }, Sweep/Ana: { missed_streak: 3 } }
      members: { Ana: { missed: 6, points: 20 } }
  - configure: { by: Pat, missed_penalty: 0 }
  - at: 2027-03-06T00:00
    expect:
      shares: { Dishes/Ana: { missed_streak: 5 } }
      members: { Ana: { missed: 10, points: 20 } }
---
name: Doing a chore late on its day keeps the streak, and leaving it overnight ends it
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Dishes, member: Ana, by: Pat }
  - at: 2027-03-02T22:00
    complete: { chore: Dishes, member: Ana, by: Pat }
    expect:
      shares: { Dishes/Ana: { streak: 2 } }
  - at: 2027-03-03T23:59
    expect:
      shares: { Dishes/Ana: { state: overdue, streak: 2 } }
  - at: 2027-03-04T00:00
    expect:
      shares: { Dishes/Ana: { state: overdue, streak: 0, missed: 0 } }
  - at: 2027-03-04T07:00
    complete: { chore: Dishes, member: Ana, by: Pat }
    expect:
      shares: { Dishes/Ana: { streak: 1 } }
---
name: Days with nothing due leave a streak alone
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Water the plants, assignees: [Ana], due: 2027-03-01T18:00, repeat: "FREQ=WEEKLY;BYDAY=MO,WE,FR" }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T17:00
    complete: { chore: Water the plants, member: Ana, by: Pat }
  - at: 2027-03-03T17:00
    complete: { chore: Water the plants, member: Ana, by: Pat }
    expect:
      shares: { Water the plants/Ana: { streak: 2 } }
  - at: 2027-03-05T17:00
    complete: { chore: Water the plants, member: Ana, by: Pat }
    expect:
      shares: { Water the plants/Ana: { streak: 3 } }
  - at: 2027-03-08T08:00
    expect:
      shares: { Water the plants/Ana: { streak: 3, due: 2027-03-08T18:00 } }
---
name: A chore due in the small hours builds a streak like any other
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Lock the back door, assignees: [Ana], due: 2027-03-02T02:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-02T00:30
    complete: { chore: Lock the back door, member: Ana, by: Pat }
    expect:
      shares: { Lock the back door/Ana: { streak: 1 } }
  - at: 2027-03-03T00:30
    complete: { chore: Lock the back door, member: Ana, by: Pat }
    expect:
      shares: { Lock the back door/Ana: { streak: 2, due: 2027-03-03T02:00 } }
  - at: 2027-03-04T00:30
    complete: { chore: Lock the back door, member: Ana, by: Pat }
    expect:
      shares: { Lock the back door/Ana: { streak: 3 } }
---
name: A chore with no due time can break a streak but cannot be missed
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Make the bed, assignees: [Ana], overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Make the bed, member: Ana, by: Pat }
  - at: 2027-03-02T23:59
    expect:
      shares: { Make the bed/Ana: { state: pending, streak: 1 } }
  - at: 2027-03-03T00:00
    expect:
      shares: { Make the bed/Ana: { state: pending, streak: 0, missed: 0 } }
---
name: A carried claim ends a run of misses only once it is approved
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
  - at: 2027-03-02T17:00
    claim: { chore: Dishes, member: Ana }
  - at: 2027-03-03T00:00
    expect:
      shares: { Dishes/Ana: { missed: 1, missed_streak: 1, streak: 1 } }
  - at: 2027-03-03T08:00
    approve: { chore: Dishes, member: Ana, by: Pat }
    expect:
      shares: { Dishes/Ana: { missed: 1, missed_streak: 0, streak: 1 } }
      members: { Ana: { points: 5 } }
---
name: Turning down a held claim after its day is over makes it a miss
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - {
      name: Dishes,
      assignees: [Ana],
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      overdue: clear_and_mark_missed,
      pending_claim: hold,
    }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T17:00
    claim: { chore: Dishes, member: Ana }
  - at: 2027-03-02T07:30
    expect:
      shares: { Dishes/Ana: { state: claimed, missed: 0 } }
  - disapprove: { chore: Dishes, member: Ana, by: Pat }
    expect:
      shares: { Dishes/Ana: { state: pending, due: 2027-03-02T18:00, missed: 1, missed_streak: 1 } }
---
name: A carried claim that is turned down or withdrawn becomes the miss that it had put off
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Dishes, member: Ana }
  - claim: { chore: Dishes, member: Ben }
  - at: 2027-03-02T09:00
    disapprove: { chore: Dishes, member: Ana, by: Pat }
    expect:
      shares:
        Dishes/Ana: { state: pending, streak: 0, missed: 1, missed_streak: 1, last_missed: 2027-03-02T09:00 }
        Dishes/Ben: { streak: 1, missed: 0 }
  - undo: { chore: Dishes, member: Ben }
    expect:
      shares: { Dishes/Ben: { streak: 0, missed: 1 } }
---
name: A turned-down carried claim is no miss after other work, a skipped round or a turn that came late
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - {
      name: Walk the dog,
      assignees: [Ana],
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      reset: at_midnight_multi,
      overdue: clear_and_mark_missed,
    }
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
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
  - complete: { chore: Walk the dog, member: Ana, by: Pat }
  - claim: { chore: Walk the dog, member: Ana }
  - claim: { chore: Dishes, member: Ana }
  - at: 2027-03-01T19:00
    skip: { chore: Dishes, by: Pat }
  - set_turn: { chore: Bins, member: Ana, by: Pat }
  - claim: { chore: Bins, member: Ana }
  - at: 2027-03-02T09:00
    disapprove: { chore: Walk the dog, member: Ana, by: Pat }
  - disapprove: { chore: Dishes, member: Ana, by: Pat }
  - disapprove: { chore: Bins, member: Ana, by: Pat }
    expect:
      members: { Ana: { missed: 0 } }
