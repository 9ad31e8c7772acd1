name: Help that comes in time pays the owner, and the work is counted as the taker's
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T10:00
    takeover: { chore: Dishes, member: Ben, from: Ana }
    expect:
      shares: { Dishes/Ana: { state: pending, taken_by: Ben } }
      members: { Ana: { takeovers: 1 }, Ben: { takeovers: 1 } }
      sent: [takeover/Ana, takeover/Ben]
  - at: 2027-03-01T17:59:59
    claim: { chore: Dishes, member: Ben, for: Ana }
  - approve: { chore: Dishes, member: Ben, by: Pat }
    expect:
      shares: { Dishes/Ana: { state: approved, streak: 1 } }
      members: { Ana: { points: 5, completed: 0 }, Ben: { points: 0, completed: 1 } }
---
name: From the due time on, a taken chore pays whoever does it
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - at: 2027-03-01T18:00
    expect:
      shares: { Dishes/Ana: { state: overdue, taken_by: Ben } }
      sent: [overdue/Ben]
  - complete: { chore: Dishes, member: Ben, for: Ana, by: Pat }
    expect:
      shares: { Dishes/Ana: { state: approved, streak: 0 } }
      members: { Ana: { points: 0, completed: 0 }, Ben: { points: 5, completed: 1 } }
---
name: A taker's on-time claim pays the owner even when it is approved days later
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - at: 2027-03-01T17:00
    claim: { chore: Dishes, member: Ben, for: Ana }
  - at: 2027-03-02T08:00
    expect:
      shares: { Dishes/Ana: { state: pending, taken_by: null, can_approve: true, streak: 1 } }
      members: { Ana: { points: 0 } }
  - at: 2027-03-09T12:00
    approve: { chore: Dishes, member: Ben, by: Pat }
    expect:
      chores: { Dishes: { waiting: 0 } }
      members: { Ana: { points: 5, completed: 0 }, Ben: { points: 0, completed: 1 } }
---
name: A chore can be taken over until its deadline and no later
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Bins, points: 3, assignees: [Ana], due: 2027-03-01T18:00 }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T17:59:59
    takeover: { chore: Bins, member: Ben, from: Ana }
  - at: 2027-03-01T18:00
    takeover: { chore: Dishes, member: Ben, from: Ana }
    refused: deadline_passed
    expect:
      shares: { Dishes/Ana: { taken_by: null }, Bins/Ana: { taken_by: Ben } }
      members: { Ana: { takeovers: 1 }, Ben: { takeovers: 1 } }
---
name: Putting the due time back after a takeover does not win the points back for the owner
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - set_due: { chore: Dishes, by: Pat, due: 2027-03-01T20:00 }
  - at: 2027-03-01T18:30
    expect:
      shares: { Dishes/Ana: { state: pending, due: 2027-03-01T20:00, taken_by: Ben } }
  - complete: { chore: Dishes, member: Ben, for: Ana, by: Pat }
    expect:
      members: { Ana: { points: 0 }, Ben: { points: 5 } }
---
name: Bringing the due time forward after a takeover does not cost the owner the points
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - set_due: { chore: Dishes, by: Pat, due: 2027-03-01T12:00 }
  - at: 2027-03-01T13:00
    expect:
      shares: { Dishes/Ana: { state: overdue, taken_by: Ben } }
  - complete: { chore: Dishes, member: Ben, for: Ana, by: Pat }
    expect:
      members: { Ana: { points: 5 }, Ben: { points: 0 } }
---
name: Nobody takes over more than three chores in a week
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 1, assignees: [Ana, Cy] }
  - { name: Bins, points: 1, assignees: [Ana, Cy] }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - takeover: { chore: Dishes, member: Ben, from: Cy }
  - takeover: { chore: Bins, member: Ben, from: Ana }
  - takeover: { chore: Bins, member: Ben, from: Cy }
    refused: takeover_limit
    expect:
      shares: { Bins/Cy: { taken_by: null } }
      members: { Ana: { takeovers: 2 }, Ben: { takeovers: 3 }, Cy: { takeovers: 1 } }
---
name: Helping and being helped use up the same weekly allowance, and both people need room
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 1, assignees: [Ana] }
  - { name: Bins, points: 1, assignees: [Ana] }
  - { name: Cat, points: 1, assignees: [Ana] }
  - { name: Plants, points: 1, assignees: [Ben, Cy] }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - takeover: { chore: Bins, member: Pat, from: Ana }
  - takeover: { chore: Plants, member: Ana, from: Ben }
  - takeover: { chore: Cat, member: Cy, from: Ana }
    refused: takeover_limit
  - takeover: { chore: Plants, member: Ana, from: Cy }
    refused: takeover_limit
    expect:
      members: { Ana: { takeovers: 3 }, Ben: { takeovers: 2 }, Cy: { takeovers: 0 }, Pat: { takeovers: 1 } }
---
name: The takeover week turns at the household's own Monday midnight, far east of Greenwich
household: { time_zone: Pacific/Auckland }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 1, assignees: [Ana] }
  - { name: Bins, points: 1, assignees: [Ana] }
  - { name: Cat, points: 1, assignees: [Ana] }
  - { name: Plants, points: 1, assignees: [Ana] }
start: 2027-03-06T09:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - takeover: { chore: Bins, member: Ben, from: Ana }
  - takeover: { chore: Cat, member: Ben, from: Ana }
  - at: 2027-03-07T23:59:59
    takeover: { chore: Plants, member: Ben, from: Ana }
    refused: takeover_limit
  - at: 2027-03-08T00:00
    expect:
      members: { Ana: { takeovers: 0 }, Ben: { takeovers: 0 } }
  - takeover: { chore: Plants, member: Ben, from: Ana }
  - at: 2027-03-08T14:00
    expect:
      members: { Ana: { takeovers: 1 }, Ben: { takeovers: 1 } }
---
name: A household's own lower limit lasts through Sunday evening, far west of Greenwich
household: { time_zone: Pacific/Honolulu, takeovers_per_week: 1 }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 1, assignees: [Ana] }
  - { name: Bins, points: 1, assignees: [Ana] }
start: 2027-03-07T09:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - at: 2027-03-07T20:00
    takeover: { chore: Bins, member: Ben, from: Ana }
    refused: takeover_limit
  - at: 2027-03-08T00:00
    takeover: { chore: Bins, member: Ben, from: Ana }
    expect:
      members: { Ana: { takeovers: 1 }, Ben: { takeovers: 1 } }
---
name: A favour can be returned even at the weekly limit, and the return is not counted
household: { time_zone: Europe/Berlin, takeovers_per_week: 1 }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Bins, points: 3, assignees: [Ben] }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - takeover: { chore: Bins, member: Ana, from: Ben }
    refused: takeover_limit
  - exchange: { chore: Bins, member: Ana, from: Ben }
    expect:
      shares: { Bins/Ben: { taken_by: Ana } }
      members: { Ana: { takeovers: 1 }, Ben: { takeovers: 1 } }
      sent: [takeover/Ana, takeover/Ben]
  - complete: { chore: Bins, member: Ana, for: Ben, by: Pat }
    expect:
      members: { Ana: { points: 0, completed: 1 }, Ben: { points: 3, completed: 0 } }
---
name: One favour earns one return, and a return earns none
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 1, assignees: [Ana] }
  - { name: Cat, points: 1, assignees: [Ana] }
  - { name: Bins, points: 1, assignees: [Ben] }
  - { name: Plants, points: 1, assignees: [Ben] }
start: 2027-03-01T08:00
steps:
  - exchange: { chore: Bins, member: Ana, from: Ben }
    refused: no_takeover
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - exchange: { chore: Bins, member: Ana, from: Ben }
  - exchange: { chore: Plants, member: Ana, from: Ben }
    refused: no_takeover
  - exchange: { chore: Cat, member: Ben, from: Ana }
    refused: no_takeover
    expect:
      shares: { Bins/Ben: { taken_by: Ana }, Plants/Ben: { taken_by: null }, Cat/Ana: { taken_by: null } }
---
name: A favour can be returned for seven days and no longer
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 1, assignees: [Ana, Cy] }
  - { name: Bins, points: 1, assignees: [Ben] }
  - { name: Plants, points: 1, assignees: [Ben] }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T10:00
    takeover: { chore: Dishes, member: Ben, from: Ana }
  - takeover: { chore: Dishes, member: Ben, from: Cy }
  - at: 2027-03-08T09:59:59
    exchange: { chore: Bins, member: Ana, from: Ben }
  - at: 2027-03-08T10:00
    exchange: { chore: Plants, member: Cy, from: Ben }
    refused: no_takeover
    expect:
      shares: { Bins/Ben: { taken_by: Ana }, Plants/Ben: { taken_by: null } }
---
name: A chore that is handed back is the owner's again, as if it had never been taken
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Bins, points: 1, assignees: [Ben] }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - hand_back: { chore: Dishes, member: Ben, from: Ana }
    expect:
      shares: { Dishes/Ana: { taken_by: null, can_claim: true } }
      members: { Ana: { takeovers: 0 }, Ben: { takeovers: 0 } }
  - claim: { chore: Dishes, member: Ben, for: Ana }
    refused: not_assigned
  - exchange: { chore: Bins, member: Ana, from: Ben }
    refused: no_takeover
  - hand_back: { chore: Dishes, member: Ben, from: Ana }
    refused: no_takeover
---
name: A takeover that was answered still counts after it is handed back
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Bins, points: 1, assignees: [Ben] }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - exchange: { chore: Bins, member: Ana, from: Ben }
  - hand_back: { chore: Dishes, member: Ben, from: Ana }
    expect:
      shares: { Dishes/Ana: { taken_by: null }, Bins/Ben: { taken_by: Ana } }
      members: { Ana: { takeovers: 1 }, Ben: { takeovers: 1 } }
---
name: A chore cannot be handed back while the taker's claim stands
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - claim: { chore: Dishes, member: Ben, for: Ana }
  - hand_back: { chore: Dishes, member: Ben, from: Ana }
    refused: nothing_to_take
  - disapprove: { chore: Dishes, member: Ben, by: Pat }
    expect:
      shares: { Dishes/Ana: { state: pending, taken_by: Ben } }
  - hand_back: { chore: Dishes, member: Ben, from: Ana }
    expect:
      shares: { Dishes/Ana: { taken_by: null } }
---
name: A taker who goes away or leaves gives back only what they have not done
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Bins, points: 1, assignees: [Ana] }
  - { name: Cat, points: 1, assignees: [Ana] }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - takeover: { chore: Bins, member: Ben, from: Ana }
  - takeover: { chore: Cat, member: Cy, from: Ana }
  - claim: { chore: Bins, member: Ben, for: Ana }
  - pause: { member: Ben, by: Pat }
    expect:
      shares:
        Dishes/Ana: { state: pending, taken_by: null, can_claim: true }
        Bins/Ana: { state: claimed, taken_by: Ben }
  - remove_member: { member: Cy, by: Pat }
    expect:
      shares: { Cat/Ana: { state: pending, taken_by: null, can_claim: true } }
---
name: Whoever takes a turn in a rotation can finish it, and the turn moves on from its owner
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - {
      name: Dishes,
      points: 5,
      criteria: rotation,
      assignees: [Ana, Ben, Cy],
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
    }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Cy }
    refused: nothing_to_take
  - takeover: { chore: Dishes, member: Ben, from: Ana }
    expect:
      shares: { Dishes/Ana: { taken_by: Ben, can_claim: false, claim_error: taken_over } }
  - claim: { chore: Dishes, member: Ben, for: Ana }
    expect:
      chores: { Dishes: { state: claimed, waiting: 1, turn: Ana } }
      sent: [claim_waiting/Pat]
  - approve: { chore: Dishes, member: Ben, by: Pat }
    expect:
      chores: { Dishes: { state: approved, turn: Ben } }
      shares: { Dishes/Ana: { streak: 1 }, Dishes/Ben: { streak: 0 } }
      members: { Ana: { points: 5 }, Ben: { points: 0, completed: 1 } }
---
name: Where late help is allowed, it finishes an overdue turn for everyone and pays only the taker
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - {
      name: Dishes,
      points: 5,
      criteria: rotation,
      assignees: [Ana, Ben],
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      late_takeover: true,
    }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T19:00
    expect:
      chores: { Dishes: { state: overdue, turn: Ana } }
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - complete: { chore: Dishes, member: Ben, for: Ana, by: Pat }
    expect:
      chores: { Dishes: { state: approved } }
      shares: { Dishes/Ana: { state: approved }, Dishes/Ben: { state: completed_by_other, claimed_by: Ben } }
      members: { Ana: { points: 0 }, Ben: { points: 5 } }
  - at: 2027-03-02T08:00
    expect:
      chores: { Dishes: { state: pending, turn: Ben } }
      shares: { Dishes/Ana: { taken_by: null }, Dishes/Ben: { due: 2027-03-02T18:00, can_claim: true } }
---
name: A taker who lets a chore slip takes the miss, and the next round is the owner's again
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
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
  - at: 2027-03-02T10:00
    takeover: { chore: Dishes, member: Ben, from: Ana }
  - at: 2027-03-03T08:00
    expect:
      shares: { Dishes/Ana: { state: pending, taken_by: null, due: 2027-03-03T18:00, streak: 1, missed_streak: 0 } }
      members: { Ana: { missed: 0 }, Ben: { missed: 1 } }
---
name: Only somebody else's open, untaken share can be taken over, and only by someone who is not away
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Bins, points: 1, assignees: [Ana] }
  - { name: Post, points: 1, criteria: shared_first, assignees: [Ana, Ben] }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ana, from: Ana }
    refused: own_chore
  - takeover: { chore: Post, member: Ben, from: Ana }
    refused: own_chore
  - takeover: { chore: Dishes, member: Ben, from: Cy }
    refused: not_assigned
  - claim: { chore: Bins, member: Ana }
  - takeover: { chore: Bins, member: Ben, from: Ana }
    refused: nothing_to_take
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - takeover: { chore: Dishes, member: Cy, from: Ana }
    refused: taken_over
  - pause: { member: Cy, by: Pat }
  - takeover: { chore: Dishes, member: Cy, from: Ana }
    refused: paused
    expect:
      members: { Ana: { takeovers: 1 }, Ben: { takeovers: 1 }, Cy: { takeovers: 0 } }
---
name: A taker need not say whose share they mean, and their own comes first
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Tidy up, assignees: [Ana, Ben], criteria: shared, due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - takeover: { chore: Tidy up, member: Ben, from: Ana }
  - claim: { chore: Dishes, member: Ben }
    expect:
      shares: { Dishes/Ana: { state: claimed } }
  - claim: { chore: Tidy up, member: Ben }
    expect:
      shares: { Tidy up/Ana: { state: pending }, Tidy up/Ben: { state: claimed } }
  - claim: { chore: Tidy up, member: Ben }
    expect:
      shares: { Tidy up/Ana: { state: claimed } }
  - claim: { chore: Tidy up, member: Ben }
    refused: pending_claim
---
name: Approved work on a taken share ends the taker's run of misses but adds nothing to their streak
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-02T08:00
    takeover: { chore: Dishes, member: Ben, from: Ana }
  - at: 2027-03-02T19:00
    complete: { chore: Dishes, member: Ben, for: Ana, by: Pat }
    expect:
      shares:
        Dishes/Ana: { streak: 0, missed_streak: 1, last_completed: 2027-03-02T19:00 }
        Dishes/Ben: { streak: 0, missed_streak: 0, last_completed: null }
---
name: A taker's carried claim that is turned down ends the owner's streak and is the taker's miss
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - claim: { chore: Dishes, member: Ben, for: Ana }
  - at: 2027-03-02T08:00
    expect:
      shares: { Dishes/Ana: { streak: 1 } }
  - disapprove: { chore: Dishes, member: Ben, by: Pat }
    expect:
      shares: { Dishes/Ana: { streak: 0 } }
      members: { Ana: { missed: 0 }, Ben: { missed: 1 } }
---
name: A share goes back to its owner when a paused taker's claim is turned down
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - claim: { chore: Dishes, member: Ben, for: Ana }
  - pause: { member: Ben, by: Pat }
  - disapprove: { chore: Dishes, member: Ben, by: Pat }
    expect:
      shares: { Dishes/Ana: { state: pending, taken_by: null, can_claim: true } }
---
name: A share that is handed back after the due time can still be missed by its owner
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Descale, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=MONTHLY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Descale, member: Ben, from: Ana }
  - claim: { chore: Descale, member: Ben, for: Ana }
  - pause: { member: Ben, by: Pat }
  - at: 2027-03-01T19:00
    disapprove: { chore: Descale, member: Ben, by: Pat }
    expect:
      shares: { Descale/Ana: { state: overdue, taken_by: null } }
  - at: 2027-03-02T00:00
    expect:
      members: { Ana: { missed: 1 }, Ben: { missed: 0 } }
---
name: A finished share shows as not claimable even while its owner has another's to do
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - complete: { chore: Dishes, member: Ben, by: Pat }
    expect:
      shares: { Dishes/Ben: { can_claim: false, claim_error: already_approved } }
  - claim: { chore: Dishes, member: Ben }
    expect:
      shares: { Dishes/Ana: { state: claimed } }
