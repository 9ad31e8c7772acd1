# "Putting things right": take_back, made_at, forgive and stand_in. 1 March 2027 is a Monday.
name: A member takes back their own auto-approved claim, for ten minutes
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Bed, points: 2, assignees: [Ana, Ben], auto_approve: true, due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Bed, member: Ana }
  # Ben's round is his own, and does not touch Ana's.
  - claim: { chore: Bed, member: Ben }
  - take_back: { chore: Bed, member: Ana, by: Ben }
    refused: nothing_to_take_back
  - take_back: { chore: Bed, member: Ana, by: Pat }
    refused: nothing_to_take_back
  - at: 2027-03-01T08:09:59
    take_back: { chore: Bed, member: Ana }
    expect:
      shares:
        Bed/Ana: { state: pending, streak: 0, last_completed: null, can_claim: true }
        Bed/Ben: { state: approved, streak: 1 }
      members: { Ana: { points: 0, completed: 0 }, Ben: { points: 2, completed: 1 } }
  - resend: true
  - take_back: { chore: Bed, member: Ana }
    refused: nothing_to_take_back
  - at: 2027-03-01T08:10
    take_back: { chore: Bed, member: Ben }
    refused: too_late_to_take_back
---
name: An approval that is taken back waits again, and is paid once when it is given again
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }, { name: Sam, approver: true }]
chores:
  - { name: Filter, points: 5, criteria: rotation, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat_after: 10d }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Filter, member: Ana }
  - approve: { chore: Filter, member: Ana, by: Pat, points: 9 }
    expect:
      chores: { Filter: { turn: Ben, waiting: 0 } }
      shares: { Filter/Ana: { due: 2027-03-11T18:00, streak: 1 } }
  - take_back: { chore: Filter, by: Sam }
    refused: nothing_to_take_back
  - server: stop
  - { at: 2027-03-01T08:05, server: start }
  - take_back: { chore: Filter, by: Pat }
    expect:
      chores: { Filter: { turn: Ana, waiting: 1 } }
      shares: { Filter/Ana: { state: claimed, due: 2027-03-01T18:00, streak: 0, last_completed: null } }
      members: { Ana: { points: 0, completed: 0 } }
      sent: []
  - approve: { chore: Filter, member: Ana, by: Pat }
  - take_back: { chore: Filter, by: Pat }
  - approve: { chore: Filter, member: Ana, by: Sam }
    expect:
      chores: { Filter: { turn: Ben } }
      members: { Ana: { points: 5, completed: 1 } }
  - revoke: { chore: Filter, member: Ana, by: Pat }
    expect: { members: { Ana: { points: 0, completed: 0 } } }
  - take_back: { chore: Filter, by: Sam }
    refused: nothing_to_take_back
---
name: Several approvals on one round are taken back newest first, unless someone else has touched it
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Garden, points: 3, criteria: shared, assignees: [Ana, Ben], reset: upon_completion }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Garden, member: Ana }
  - claim: { chore: Garden, member: Ben }
  - approve: { chore: Garden, member: Ana, by: Pat }
  - approve: { chore: Garden, member: Ben, by: Pat }
    expect: { chores: { Garden: { state: pending } } }
  - take_back: { chore: Garden, member: Ana, by: Pat }
    refused: nothing_to_take_back
  - take_back: { chore: Garden, member: Ben, by: Pat }
    expect: { chores: { Garden: { state: approved_in_part, waiting: 1 } } }
  - take_back: { chore: Garden, member: Ana, by: Pat }
    expect:
      chores: { Garden: { state: claimed, waiting: 2 } }
      members: { Ana: { points: 0 }, Ben: { points: 0 } }
  - approve: { chore: Garden, member: Ana, by: Pat }
  - undo: { chore: Garden, member: Ben }
  - take_back: { chore: Garden, by: Pat }
    refused: nothing_to_take_back
---
name: Taking back "not yet" to a carried claim undoes its miss, and nobody hears of either
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, quiet_hours: 21:00-07:00 }, { name: Pat, approver: true }]
chores:
  - { name: Cat, points: 1, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Cat, member: Ana }
  - at: 2027-03-02T06:00
    disapprove: { chore: Cat, member: Ana, by: Pat }
    expect:
      shares: { Cat/Ana: { streak: 0, missed: 1, missed_streak: 1 } }
      sent: []
  - take_back: { chore: Cat, by: Pat }
    expect:
      shares: { Cat/Ana: { streak: 1, missed: 0, missed_streak: 0, last_missed: null, can_approve: true } }
      members: { Ana: { missed: 0 } }
  - approve: { chore: Cat, member: Ana, by: Pat }
  - take_back: { chore: Cat, by: Pat }
  - approve: { chore: Cat, member: Ana, by: Pat }
  - complete: { chore: Cat, member: Ana, by: Pat }
  - take_back: { chore: Cat, by: Pat }
  - at: 2027-03-02T07:30
    expect:
      members: { Ana: { points: 1 } }
      sent: [approved/Ana]
---
name: A skip that is taken back brings back the round, and says nothing twice
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - name: Bins
    criteria: rotation
    rotation_advance: on_reset
    assignees: [Ana, Ben]
    due: 2027-03-01T18:00
    repeat: FREQ=WEEKLY
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T19:00
    skip: { chore: Bins, by: Pat, mark_as_missed: true }
    expect:
      chores: { Bins: { turn: Ben } }
      shares: { Bins/Ana: { missed: 1, due: 2027-03-08T18:00 } }
  - take_back: { chore: Bins, by: Pat }
    expect:
      chores: { Bins: { turn: Ana } }
      shares: { Bins/Ana: { state: overdue, missed: 0, missed_streak: 0, due: 2027-03-01T18:00 } }
      sent: []
  - set_due: { chore: Bins, by: Pat, due: 2027-03-02 }
  - set_turn: { chore: Bins, member: Ben, by: Pat }
  - take_back: { chore: Bins, by: Pat }
  - take_back: { chore: Bins, by: Pat }
    expect: { shares: { Bins/Ana: { state: overdue, due: 2027-03-01T18:00 } } }
  - skip: { chore: Bins, by: Pat }
  - claim: { chore: Bins, member: Ben }
  - take_back: { chore: Bins, by: Pat }
    refused: nothing_to_take_back
---
name: Midnight touches a round that it closes, and a due time that passes quietly does not
household: { time_zone: Europe/Berlin, approvals: false }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T17:58
steps:
  - claim: { chore: Dishes, member: Ana }
  - at: 2027-03-01T18:02
    take_back: { chore: Dishes, member: Ana }
    expect: { shares: { Dishes/Ana: { state: overdue } } }
  - at: 2027-03-01T23:58
    claim: { chore: Dishes, member: Ana }
  - at: 2027-03-02T00:01
    take_back: { chore: Dishes, member: Ana }
    refused: nothing_to_take_back
---
name: made_at decides the window and the deadline, and must lie within the round
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - name: Bins
    points: 2
    assignees: [Ana]
    due: 2027-03-01T18:00
    repeat: FREQ=DAILY
    overdue: clear_and_mark_missed
    late_claims: false
    claim_window_hours: 2
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T20:00
    claim: { chore: Bins, member: Ana }
    refused: too_late
  - claim: { chore: Bins, member: Ana, made_at: 2027-03-01T18:00 }
    refused: too_late
  - claim: { chore: Bins, member: Ana, made_at: 2027-03-01T15:59 }
    refused: not_in_claim_window
  - complete: { chore: Bins, member: Ana, by: Pat, made_at: 2027-03-01T07:59 }
    refused: made_before_round
  - claim: { chore: Bins, member: Ana, made_at: 2027-03-01T20:01 }
    refused: made_in_future
  - claim: { chore: Bins, member: Ana, made_at: "2027-03-01T16:59:30Z", round: 1 }
  - approve: { chore: Bins, member: Ana, by: Pat }
    expect: { shares: { Bins/Ana: { last_completed: 2027-03-01T17:59:30, streak: 1 } } }
---
name: A queued tap that no longer fits its round lands nowhere else
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Bed, assignees: [Ana, Ben] }
start: 2027-03-01T08:00
steps:
  # Ana's rounds are 1 and then 3; Ben's, which she takes over, 2 and then 4.
  - at: 2027-03-02T07:00
    takeover: { chore: Bed, member: Ana, from: Ben }
  - claim: { chore: Bed, member: Ana, round: 1, made_at: 2027-03-01T21:00 }
    refused: stale_round
  - claim: { chore: Bed, member: Ana, made_at: 2027-03-01T21:00 }
    refused: made_before_round
  - complete: { chore: Bed, member: Ben, by: Pat, round: 2, made_at: 2027-03-02T06:00 }
    refused: stale_round
    expect: { chores: { Bed: { state: pending, waiting: 0 } } }
---
name: made_at says who a takeover pays, which claim is oldest, and what an interval counts from
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Piano, assignees: [Ana], reset: at_midnight_multi }
  - { name: Filter, assignees: [Ana], due: 2027-03-02T09:00, repeat_after: 10d }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
  - at: 2027-03-01T19:00
    complete: { chore: Dishes, member: Ben, for: Ana, by: Pat, made_at: 2027-03-01T17:30 }
    expect: { members: { Ana: { points: 5 }, Ben: { points: 0, completed: 1 } } }
  - claim: { chore: Piano, member: Ana }
  - claim: { chore: Piano, member: Ana, made_at: 2027-03-01T09:00 }
  - approve: { chore: Piano, member: Ana, by: Pat }
    expect: { shares: { Piano/Ana: { last_completed: 2027-03-01T09:00 } } }
  - at: 2027-03-05T12:00
    complete: { chore: Filter, member: Ana, by: Pat, made_at: 2027-03-03T20:00 }
    expect: { shares: { Filter/Ana: { due: 2027-03-13T09:00 } } }
---
name: Work logged the morning after keeps the streak, if it was done on its day
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Cat, criteria: shared, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
goals:
  - { name: Steady, metric: chore_streak, threshold: 2, prize: { points: 10 } }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Cat, member: Ana, by: Pat }
  - complete: { chore: Cat, member: Ben, by: Pat }
  - at: 2027-03-03T07:00
    expect: { shares: { Cat/Ana: { state: overdue, streak: 0 } } }
  - complete: { chore: Cat, member: Ana, by: Pat, made_at: 2027-03-02T17:00 }
    expect:
      shares: { Cat/Ana: { streak: 2 } }
      members: { Ana: { points: 10 } }
  - take_back: { chore: Cat, by: Pat }
    expect:
      shares: { Cat/Ana: { state: overdue, streak: 0 } }
      members: { Ana: { points: 0 } }
  - complete: { chore: Cat, member: Ana, by: Pat, made_at: 2027-03-02T23:59 }
  - complete: { chore: Cat, member: Ben, by: Pat, made_at: 2027-03-03T00:00 }
    expect:
      shares: { Cat/Ana: { streak: 2, due: 2027-03-03T18:00 }, Cat/Ben: { streak: 1 } }
      members: { Ana: { points: 10 }, Ben: { points: 0 } }
---
name: Forgiving an outage takes back everyone's misses and penalties, and joins their streaks
household: { time_zone: Europe/Berlin, missed_penalty: 3 }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Cat, points: 1, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Cat, member: Ana, by: Pat }
  - { at: 2027-03-02T08:00, complete: { chore: Cat, member: Ana, by: Pat } }
  - server: stop
  - { at: 2027-03-08T08:00, server: start }
  - complete: { chore: Cat, member: Ana, by: Pat }
    expect:
      shares: { Cat/Ana: { streak: 1, missed: 5 }, Cat/Ben: { missed: 7, missed_streak: 7 } }
      members: { Ana: { points: 0 }, Ben: { points: -3 } }
  - forgive: { from: 2027-03-03, until: 2027-03-07, by: Ana }
    refused: not_approver
  - forgive: { from: 2027-03-07, until: 2027-03-03, by: Pat }
    refused: days_reversed
  - forgive: { from: 2027-03-09, until: 2027-03-10, by: Pat }
    refused: made_in_future
  - forgive: { from: 2026-12-01, until: 2026-12-02, by: Pat }
    refused: too_long_ago
  - forgive: { from: 2027-03-03, until: 2027-03-07, by: Pat }
    expect:
      shares:
        Cat/Ana: { streak: 3, missed: 0, missed_streak: 0, last_missed: null }
        Cat/Ben: { streak: 0, missed: 2, missed_streak: 2, last_missed: 2027-03-03T00:00 }
      members: { Ana: { points: 3, missed: 0 }, Ben: { points: 0, missed: 2 } }
  - forgive: { from: 2027-03-03, until: 2027-03-07, by: Pat }
    expect: { members: { Ana: { points: 3, missed: 0 }, Ben: { points: 0, missed: 2 } } }
  # The run of misses that this claim ended was forgiven, so it does not come back.
  - revoke: { chore: Cat, member: Ana, by: Pat }
    expect: { shares: { Cat/Ana: { streak: 2, missed_streak: 0 } } }
---
name: A streak comes back only when every day that broke it is forgiven, and its goal with it
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Bed, assignees: [Ana, Ben] }
goals:
  - { name: Steady, metric: chore_streak, threshold: 2, prize: { points: 10 } }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Bed, member: Ana, by: Pat }
  - complete: { chore: Bed, member: Ben, by: Pat }
  - { at: 2027-03-04T08:00, complete: { chore: Bed, member: Ana, by: Pat } }
  - { at: 2027-03-08T08:00, forgive: { member: Ana, from: 2027-03-02, until: 2027-03-02, by: Pat } }
  - forgive: { member: Ana, from: 2027-03-05, until: 2027-03-07, by: Pat }
    expect:
      shares: { Bed/Ana: { streak: 1 } }
      members: { Ana: { points: 0 } }
  - forgive: { member: Ana, from: 2027-03-03, until: 2027-03-03, by: Pat }
    expect:
      shares: { Bed/Ana: { streak: 2 }, Bed/Ben: { streak: 0 } }
      members: { Ana: { points: 10 }, Ben: { points: 0 } }
---
name: A forgiven chore that is still late stays to do, and costs nothing more
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Cat, assignees: [Ana], due: 2027-03-03T07:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Dishes, member: Ana, by: Pat }
  - at: 2027-03-03T09:00
    forgive: { member: Ana, from: 2027-03-02, until: 2027-03-03, by: Pat }
    expect: { shares: { Dishes/Ana: { state: overdue, streak: 1 } } }
  - at: 2027-03-04T06:00
    complete: { chore: Dishes, member: Ana, by: Pat }
    expect: { shares: { Dishes/Ana: { streak: 2 }, Cat/Ana: { missed: 0 } } }
---
name: Forgiving any of the five misses behind a penalty pays it back, and the other four still count
household: { time_zone: Europe/Berlin, missed_penalty: 3 }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Cat, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-06T08:00
    forgive: { from: 2027-03-02, until: 2027-03-02, by: Pat }
    expect:
      shares: { Cat/Ana: { missed_streak: 4, last_missed: 2027-03-06T00:00 } }
      members: { Ana: { points: 0 } }
  - at: 2027-03-07T08:00
    expect:
      shares: { Cat/Ana: { missed_streak: 5 } }
      members: { Ana: { points: -3 } }
---
name: A sick day entered the morning after forgives it, before anyone is told of the miss
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, quiet_hours: 21:00-07:00 }, { name: Pat, approver: true }]
chores:
  - { name: Cat, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
goals:
  - { name: Good run, metric: good_day_run, threshold: 2, prize: { points: 10 } }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Cat, member: Ana, by: Pat }
  - at: 2027-03-03T06:00
    pause: { member: Ana, from: 2027-03-02, until: 2027-03-02, by: Pat }
    expect: { shares: { Cat/Ana: { streak: 1, missed: 0 } } }
  - at: 2027-03-03T08:00
    expect: { sent: [] }
  - complete: { chore: Cat, member: Ana, by: Pat }
  - at: 2027-03-04T00:00
    expect: { members: { Ana: { points: 10 } } }
---
name: A stand-in is paid by the takeover rule, however late and whatever the limit
household: { time_zone: Europe/Berlin, takeovers_per_week: 1 }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, criteria: rotation, assignees: [Ana, Ben, Cy], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Plants, points: 1, assignees: [Ana] }
  - { name: Post, criteria: shared_first, assignees: [Ana, Ben] }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Plants, member: Cy, from: Ana }
  - stand_in: { chore: Plants, member: Ben, for: Ana, by: Pat }
    refused: taken_over
  - stand_in: { chore: Post, member: Ben, for: Ana, by: Pat }
    refused: own_chore
  - stand_in: { chore: Dishes, member: Cy, for: Ben, by: Pat }
    refused: nothing_to_take
  - stand_in: { chore: Dishes, member: Cy, for: Pat, by: Pat }
    refused: not_assigned
  - stand_in: { chore: Dishes, member: Cy, for: Ana, by: Cy }
    refused: not_approver
  - stand_in: { chore: Dishes, member: Cy, for: Ana, by: Pat }
    expect:
      chores: { Dishes: { state: approved, turn: Ben } }
      shares: { Dishes/Ana: { taken_by: Cy, streak: 1 }, Dishes/Cy: { streak: 0 } }
      members: { Ana: { points: 5, completed: 0, takeovers: 1 }, Cy: { points: 0, completed: 1, takeovers: 1 } }
      sent: [approved/Cy]
  - at: 2027-03-04T09:00
    stand_in: { chore: Dishes, member: Ana, for: Ben, by: Pat }
    expect:
      chores: { Dishes: { turn: Cy } }
      shares: { Dishes/Cy: { due: 2027-03-04T18:00 } }
      members: { Ana: { points: 10, takeovers: 1 }, Ben: { points: 0, takeovers: 0 } }
  # The favour can be returned, like any other.
  - exchange: { chore: Plants, member: Ben, from: Ana }
---
name: A stand-in that is taken back or revoked leaves the share with its owner
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Plants, assignees: [Ben] }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T20:00
    stand_in: { chore: Dishes, member: Ben, for: Ana, by: Pat }
    expect: { members: { Ben: { points: 5 } } }
  - take_back: { chore: Dishes, by: Pat }
    expect:
      shares: { Dishes/Ana: { state: overdue, taken_by: null, can_claim: true } }
      members: { Ben: { points: 0, completed: 0 } }
      sent: []
  - stand_in: { chore: Dishes, member: Ben, for: Ana, by: Pat, made_at: 2027-03-01T17:00 }
    expect: { members: { Ana: { points: 5 }, Ben: { points: 0 } } }
  - revoke: { chore: Dishes, member: Ben, by: Pat }
    expect: { shares: { Dishes/Ana: { state: overdue, taken_by: null, streak: 0 } } }
  - exchange: { chore: Plants, member: Ana, from: Ben }
    refused: no_takeover
