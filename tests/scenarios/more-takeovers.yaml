name: A takeover is refused for the first reason that applies
household: { time_zone: Europe/Berlin, takeovers_per_week: 1 }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Bins, points: 1, assignees: [Ana] }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Bins, member: Ben, from: Ana }
  - pause: { member: Cy, by: Pat }
  - takeover: { chore: Dishes, member: Cy, from: Cy }
    refused: own_chore
  - takeover: { chore: Dishes, member: Cy, from: Ben }
    refused: not_assigned
  - takeover: { chore: Bins, member: Cy, from: Ana }
    refused: paused
  - takeover: { chore: Bins, member: Pat, from: Ana }
    refused: taken_over
  - takeover: { chore: Dishes, member: Pat, from: Ana }
    refused: takeover_limit
  - at: 2027-03-01T18:00
    takeover: { chore: Dishes, member: Pat, from: Ana }
    refused: deadline_passed
  - claim: { chore: Dishes, member: Ana }
  - takeover: { chore: Dishes, member: Pat, from: Ana }
    refused: nothing_to_take
---
name: A return favour needs a favour first, and then follows the rules of any takeover
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 1, assignees: [Ana] }
  - { name: Bins, assignees: [Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Cat, criteria: shared_first, assignees: [Ana, Ben] }
start: 2027-03-01T08:00
steps:
  - exchange: { chore: Cat, member: Ana, from: Ben }
    refused: no_takeover
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - exchange: { chore: Cat, member: Ana, from: Ben }
    refused: own_chore
  - exchange: { chore: Dishes, member: Ana, from: Ben }
    refused: not_assigned
  - at: 2027-03-01T18:00
    exchange: { chore: Bins, member: Ana, from: Ben }
    refused: deadline_passed
  - skip: { chore: Bins, by: Pat }
  - exchange: { chore: Bins, member: Ana, from: Ben }
    expect: { shares: { Bins/Ben: { taken_by: Ana } } }
---
name: On a chore done together, a taker does two shares and each pays its owner
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, criteria: shared, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - claim: { chore: Dishes, member: Ben }
    expect: { chores: { Dishes: { state: claimed_in_part } } }
  - claim: { chore: Dishes, member: Ben }
    expect: { chores: { Dishes: { state: claimed, waiting: 2 } } }
  - claim: { chore: Dishes, member: Ben }
    refused: pending_claim
  - approve: { chore: Dishes, member: Ben, by: Pat }
    expect: { members: { Ana: { points: 0 }, Ben: { points: 5 } } }
  - approve: { chore: Dishes, member: Ben, by: Pat }
    expect:
      members: { Ana: { points: 5, completed: 0 }, Ben: { points: 5, completed: 2 } }
      shares: { Dishes/Ana: { streak: 1 }, Dishes/Ben: { streak: 1 } }
---
name: An outsider who takes a share in a race can still be beaten to it
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, criteria: shared_first, assignees: [Ana, Cy], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Cy, from: Ana }
    refused: own_chore
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - claim: { chore: Dishes, member: Cy }
  - claim: { chore: Dishes, member: Ben, for: Ana }
    refused: completed_by_other
  - hand_back: { chore: Dishes, member: Ben, from: Ana }
    expect: { members: { Ben: { takeovers: 0 } } }
  - takeover: { chore: Dishes, member: Ben, from: Ana }
    refused: nothing_to_take
---
name: An outsider who wins a race wins it for the owner
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, criteria: shared_first, assignees: [Ana, Cy], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - complete: { chore: Dishes, member: Ben, by: Pat }
    expect:
      shares: { Dishes/Ana: { state: approved }, Dishes/Cy: { state: completed_by_other, claimed_by: Ben } }
      members: { Ana: { points: 5 }, Ben: { points: 0, completed: 1 } }
---
name: Where a chore can be done many times, each go is paid by its own time
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, reset: at_midnight_multi }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - complete: { chore: Dishes, member: Ben, for: Ana, by: Pat }
  - complete: { chore: Dishes, member: Ben, for: Ana, by: Pat }
  - claim: { chore: Dishes, member: Ana }
    refused: taken_over
  - at: 2027-03-01T18:00
    complete: { chore: Dishes, member: Ben, for: Ana, by: Pat }
    expect:
      shares: { Dishes/Ana: { streak: 1 } }
      members: { Ana: { points: 10 }, Ben: { points: 5, completed: 3 } }
  - hand_back: { chore: Dishes, member: Ben, from: Ana }
    refused: nothing_to_take
---
name: A chore that can be done many times cannot be taken once it has been done
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, reset: at_midnight_multi }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Dishes, member: Ana, by: Pat }
  - takeover: { chore: Dishes, member: Ben, from: Ana }
    refused: nothing_to_take
---
name: A taken chore stays owed while its owner is away
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - name: Dishes
    points: 5
    assignees: [Ana]
    due: 2027-03-01T18:00
    repeat: FREQ=DAILY
    overdue: clear_and_mark_missed
  - { name: Bins, points: 1, assignees: [Ana] }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - pause: { member: Ana, by: Pat }
    expect: { shares: { Dishes/Ana: { state: pending, taken_by: Ben, claim_error: paused } } }
  - takeover: { chore: Bins, member: Ben, from: Ana }
    refused: nothing_to_take
  - at: 2027-03-01T18:00
    expect:
      shares: { Dishes/Ana: { state: overdue } }
      sent: [overdue/Ben]
  - at: 2027-03-02T00:00
    expect: { members: { Ana: { missed: 0 }, Ben: { missed: 1 } } }
---
name: A late chore handed back to someone who is away is excused
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - name: Dishes
    points: 5
    assignees: [Ana]
    due: 2027-03-01T18:00
    repeat: FREQ=DAILY
    overdue: clear_and_mark_missed
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - pause: { member: Ana, by: Pat, until: 2027-03-01T20:00 }
  - at: 2027-03-01T19:00
    expect: { sent: [overdue/Ben] }
  - hand_back: { chore: Dishes, member: Ben, from: Ana }
    expect:
      shares: { Dishes/Ana: { state: paused, stored_state: pending } }
      sent: [handed_back/Ana, handed_back/Ben]
  - at: 2027-03-02T00:00
    expect: { members: { Ana: { missed: 0 }, Ben: { missed: 0 } } }
---
name: A taker who goes away earns no return and gets the allowance back
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Bins, points: 1, assignees: [Ben] }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - pause: { member: Ben, by: Pat }
    expect:
      members: { Ana: { takeovers: 0 }, Ben: { takeovers: 0 } }
      sent: [handed_back/Ana, handed_back/Ben]
  - resume: { member: Ben, by: Pat }
    expect: { shares: { Dishes/Ana: { taken_by: null } } }
  - exchange: { chore: Bins, member: Ana, from: Ben }
    refused: no_takeover
---
name: A taken turn is not lent on when its owner goes away
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - name: Dishes
    points: 5
    criteria: rotation
    assignees: [Ana, Ben, Cy]
    due: 2027-03-01T18:00
    repeat: FREQ=DAILY
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Cy, from: Ana }
  - pause: { member: Ana, by: Pat }
    expect: { chores: { Dishes: { turn: Ana } } }
  - hand_back: { chore: Dishes, member: Cy, from: Ana }
    expect: { chores: { Dishes: { turn: Ben } } }
---
name: A taker cannot do a turn that has been given to someone else
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - name: Dishes
    points: 5
    criteria: rotation
    assignees: [Ana, Ben, Cy]
    due: 2027-03-01T18:00
    repeat: FREQ=DAILY
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - set_turn: { chore: Dishes, member: Cy, by: Pat }
  - claim: { chore: Dishes, member: Ben, for: Ana }
    refused: not_your_turn
---
name: Covering a turn counts as the taker's work when the next turn goes to who did least
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - name: Dishes
    points: 5
    criteria: rotation
    assignees: [Ana, Ben, Cy]
    due: 2027-03-01T18:00
    repeat: FREQ=DAILY
    rotation_pick: least_done
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - complete: { chore: Dishes, member: Ben, for: Ana, by: Pat }
    expect: { chores: { Dishes: { turn: Cy } } }
  - at: 2027-03-02T09:00
    complete: { chore: Dishes, member: Cy, by: Pat }
    expect: { chores: { Dishes: { turn: Ana } } }
---
name: A turn that passes at each reset moves on from the owner
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - name: Dishes
    points: 5
    criteria: rotation
    assignees: [Ana, Ben, Cy]
    due: 2027-03-01T18:00
    repeat: FREQ=DAILY
    rotation_advance: on_reset
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Cy, from: Ana }
  - claim: { chore: Dishes, member: Cy, for: Ana }
  - at: 2027-03-02T00:00
    expect:
      chores: { Dishes: { turn: Ben, waiting: 1 } }
      shares: { Dishes/Ana: { streak: 1, taken_by: null }, Dishes/Cy: { streak: 0 } }
---
name: Taking the owner off a chore ends the takeover, and work already done is still paid
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana, Cy], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - claim: { chore: Dishes, member: Ben, for: Ana }
  - edit: { chore: Dishes, by: Pat, assignees: [Cy] }
    expect:
      chores: { Dishes: { waiting: 1 } }
      sent: []
  - hand_back: { chore: Dishes, member: Ben, from: Ana }
    refused: no_takeover
  - claim: { chore: Dishes, member: Ben, for: Ana }
    refused: not_assigned
  - approve: { chore: Dishes, member: Ben, by: Pat }
    expect: { members: { Ana: { points: 5 }, Ben: { points: 0, completed: 1 } } }
---
name: Taking the taker off a chore leaves them the share that they took
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, criteria: shared, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - edit: { chore: Dishes, by: Pat, assignees: [Ana] }
    expect: { shares: { Dishes/Ana: { taken_by: Ben } } }
  - complete: { chore: Dishes, member: Ben, by: Pat }
    expect: { members: { Ana: { points: 5 } } }
---
name: The share of a taker who has left comes back when their claim is turned down
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - claim: { chore: Dishes, member: Ben, for: Ana }
  - remove_member: { member: Ben, by: Pat }
    expect: { shares: { Dishes/Ana: { state: claimed } } }
  - disapprove: { chore: Dishes, member: Ben, by: Pat }
    expect:
      shares: { Dishes/Ana: { state: pending, taken_by: null, can_claim: true } }
      sent: [handed_back/Ana]
---
name: A new schedule keeps a takeover and its deadline, and new criteria end it
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Bins, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - takeover: { chore: Bins, member: Ben, from: Ana }
  - edit: { chore: Bins, by: Pat, criteria: shared }
    expect: { shares: { Bins/Ana: { taken_by: null } } }
  - edit: { chore: Dishes, by: Pat, due: 2027-03-01T20:00 }
    expect: { shares: { Dishes/Ana: { taken_by: Ben } } }
  - at: 2027-03-01T19:00
    complete: { chore: Dishes, member: Ben, by: Pat }
    expect: { members: { Ana: { points: 0 }, Ben: { points: 5 } } }
---
name: A chore with no due time when it was taken pays its owner however late it gets
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], reset: manual }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - set_due: { chore: Dishes, by: Pat, due: 2027-03-01T10:00 }
  - at: 2027-03-03T12:00
    complete: { chore: Dishes, member: Ben, by: Pat }
    expect: { members: { Ana: { points: 5 }, Ben: { points: 0 } } }
---
name: Taking back an approval that closed a round brings the takeover back with it
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat_after: 3d }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - complete: { chore: Dishes, member: Ben, by: Pat }
    expect: { shares: { Dishes/Ana: { taken_by: null, due: 2027-03-04T18:00, streak: 1 } } }
  - revoke: { chore: Dishes, member: Ben, by: Pat }
    expect:
      shares: { Dishes/Ana: { taken_by: Ben, due: 2027-03-01T18:00, streak: 0 } }
      members: { Ana: { points: 0, takeovers: 1 }, Ben: { points: 0, completed: 0 } }
  - complete: { chore: Dishes, member: Ben, by: Pat }
  - pause: { member: Ben, by: Pat }
  - revoke: { chore: Dishes, member: Ben, by: Pat }
    expect:
      shares: { Dishes/Ana: { taken_by: null, due: 2027-03-01T18:00 } }
      sent: [handed_back/Ana, handed_back/Ben]
---
name: Taking back late help takes the points from the taker and leaves the owner's streak
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Dishes, member: Ana, by: Pat }
  - at: 2027-03-02T09:00
    takeover: { chore: Dishes, member: Ben, from: Ana }
  - at: 2027-03-02T19:00
    complete: { chore: Dishes, member: Ben, by: Pat }
    expect: { members: { Ben: { points: 5 } } }
  - revoke: { chore: Dishes, member: Ben, by: Pat }
    expect:
      shares: { Dishes/Ana: { state: overdue, taken_by: Ben, streak: 1 } }
      members: { Ana: { points: 5 }, Ben: { points: 0 } }
  - at: 2027-03-03T09:00
    expect: { shares: { Dishes/Ana: { streak: 1 } } }
  - hand_back: { chore: Dishes, member: Ben, from: Ana }
    expect: { shares: { Dishes/Ana: { state: overdue, streak: 0 } } }
---
name: Only help in time ends the owner's run of misses
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - name: Dishes
    points: 5
    assignees: [Ana]
    due: 2027-03-01T18:00
    repeat: FREQ=DAILY
    overdue: clear_and_mark_missed
start: 2027-03-01T08:00
steps:
  - at: 2027-03-02T09:00
    takeover: { chore: Dishes, member: Ben, from: Ana }
  - at: 2027-03-02T19:00
    complete: { chore: Dishes, member: Ben, by: Pat }
    expect: { shares: { Dishes/Ana: { missed_streak: 1, streak: 0 } } }
  - at: 2027-03-03T09:00
    takeover: { chore: Dishes, member: Ben, from: Ana }
  - complete: { chore: Dishes, member: Ben, by: Pat }
    expect: { shares: { Dishes/Ana: { missed_streak: 0, streak: 1 } } }
  - revoke: { chore: Dishes, member: Ben, by: Pat }
    expect: { shares: { Dishes/Ana: { missed_streak: 1, streak: 0 } } }
---
name: A late claim that is carried and withdrawn is the taker's miss and nothing to the owner
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - name: Dishes
    points: 5
    assignees: [Ana]
    due: 2027-03-01T18:00
    repeat: FREQ=DAILY
    overdue: clear_and_mark_missed
start: 2027-03-01T08:00
steps:
  - complete: { chore: Dishes, member: Ana, by: Pat }
  - at: 2027-03-02T09:00
    takeover: { chore: Dishes, member: Ben, from: Ana }
  - at: 2027-03-02T19:00
    claim: { chore: Dishes, member: Ben, for: Ana }
  - at: 2027-03-03T09:00
    undo: { chore: Dishes, member: Ben }
    expect:
      shares: { Dishes/Ana: { streak: 1, missed: 0 } }
      members: { Ben: { missed: 1 } }
      sent: [missed/Ben]
---
name: Skipping a taken chore as missed blames the taker, and the favour still counts
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Bins, points: 1, assignees: [Ben] }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - skip: { chore: Dishes, by: Pat, mark_as_missed: true }
    expect:
      members: { Ana: { missed: 0, takeovers: 1 }, Ben: { missed: 1, takeovers: 1 } }
      sent: [missed/Ben]
  - hand_back: { chore: Dishes, member: Ben, from: Ana }
    refused: no_takeover
  - exchange: { chore: Bins, member: Ana, from: Ben }
---
name: A return answers the oldest favour
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 1, assignees: [Ana] }
  - { name: Cat, points: 1, assignees: [Ana] }
  - { name: Bins, points: 1, assignees: [Ben] }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - at: 2027-03-01T09:00
    takeover: { chore: Cat, member: Ben, from: Ana }
  - exchange: { chore: Bins, member: Ana, from: Ben }
  - hand_back: { chore: Dishes, member: Ben, from: Ana }
    expect: { members: { Ben: { takeovers: 2 } } }
  - hand_back: { chore: Cat, member: Ben, from: Ana }
    expect: { members: { Ben: { takeovers: 1 } } }
---
name: A return that is handed back cannot be had again
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 1, assignees: [Ana] }
  - { name: Bins, points: 1, assignees: [Ben] }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - exchange: { chore: Bins, member: Ana, from: Ben }
  - hand_back: { chore: Bins, member: Ana, from: Ben }
    expect: { members: { Ana: { takeovers: 1 }, Ben: { takeovers: 1 } } }
  - exchange: { chore: Bins, member: Ana, from: Ben }
    refused: no_takeover
---
name: Handing back last week's takeover frees nothing this week
household: { time_zone: Europe/Berlin, takeovers_per_week: 1 }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-10 }
  - { name: Bins, points: 1, assignees: [Ana] }
  - { name: Cat, points: 1, assignees: [Ana] }
start: 2027-03-07T09:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - at: 2027-03-08T09:00
    takeover: { chore: Bins, member: Ben, from: Ana }
  - hand_back: { chore: Dishes, member: Ben, from: Ana }
    expect: { members: { Ben: { takeovers: 1 } } }
  - takeover: { chore: Cat, member: Ben, from: Ana }
    refused: takeover_limit
---
name: The seven days for a return are 168 hours, also when the clocks go forward
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 1, assignees: [Ana, Cy] }
  - { name: Bins, points: 1, assignees: [Ben] }
  - { name: Cat, points: 1, assignees: [Ben] }
start: 2027-03-24T10:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - takeover: { chore: Dishes, member: Ben, from: Cy }
  - at: 2027-03-28T23:59:59
    expect: { members: { Ben: { takeovers: 2 } } }
  - at: 2027-03-29T00:00
    expect: { members: { Ben: { takeovers: 0 } } }
  - at: 2027-03-31T10:59:59
    exchange: { chore: Bins, member: Ana, from: Ben }
  - at: 2027-03-31T11:00
    exchange: { chore: Cat, member: Cy, from: Ben }
    refused: no_takeover
---
name: A week in which the clocks go back keeps its count to the last hour
household: { time_zone: Europe/Berlin, takeovers_per_week: 1 }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 1, assignees: [Ana] }
  - { name: Bins, points: 1, assignees: [Ben] }
  - { name: Cat, points: 1, assignees: [Cy] }
start: 2027-10-25T00:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - at: 2027-10-31T23:30
    takeover: { chore: Cat, member: Pat, from: Cy }
  - takeover: { chore: Bins, member: Ana, from: Ben }
    refused: takeover_limit
  - exchange: { chore: Bins, member: Ana, from: Ben }
    refused: no_takeover
---
name: A lower limit stops new takeovers and leaves old favours to be returned
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 1, assignees: [Ana] }
  - { name: Cat, points: 1, assignees: [Cy] }
  - { name: Bins, points: 1, assignees: [Ben] }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - configure: { by: Pat, takeovers_per_week: 0 }
  - takeover: { chore: Cat, member: Pat, from: Cy }
    refused: takeover_limit
  - exchange: { chore: Bins, member: Ana, from: Ben }
---
name: A takeover that arrives twice counts once, and a refused one stays refused
household: { time_zone: Europe/Berlin, takeovers_per_week: 1 }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 1, assignees: [Ana] }
  - { name: Bins, points: 1, assignees: [Ana] }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - server: stop
  - server: start
  - resend: true
    expect:
      members: { Ben: { takeovers: 1 } }
      sent: []
  - takeover: { chore: Bins, member: Ben, from: Ana }
    refused: takeover_limit
  - at: 2027-03-08T09:00
    resend: true
    refused: takeover_limit
    expect: { shares: { Bins/Ana: { taken_by: null } } }
