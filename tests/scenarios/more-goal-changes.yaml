# Goals when more is done than was asked, rules change, or things are put right. 1 March 2027 is a Monday.
name: More work, waiting for its answer, does not take back what the day has won
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Bed, assignees: [Ana] }
  - { name: Car, assignees: [Ana], due: 2027-03-06T18:00, repeat: FREQ=WEEKLY }
  - { name: Bins, assignees: [Ben], due: 2027-03-01T18:00 }
goals: [{ name: Run, metric: good_day_run, prize: { points: 9 } }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Bed, member: Ana, by: Pat }
  - claim: { chore: Car, member: Ana }
    expect: { goals: { Run/Ana: { state: won } }, members: { Ana: { points: 9 } } }
  - takeover: { chore: Bins, member: Ana, from: Ben }
    expect: { members: { Ana: { points: 9 } } }
  - claim: { chore: Bins, member: Ana, for: Ben }
  - at: 2027-03-02T09:00
    expect: { members: { Ana: { points: 9 } } }
---
name: A chore that was taken over and left undone spoils the day once it is over
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Bed, assignees: [Ana] }, { name: Bins, assignees: [Ben], due: 2027-03-01T23:59 }]
goals: [{ name: Run, metric: good_day_run, threshold: 5 }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Bed, member: Ana, by: Pat }
  - takeover: { chore: Bins, member: Ana, from: Ben }
    expect: { goals: { Run/Ana: { progress: 1 } } }
  - at: 2027-03-02T09:00
    expect: { goals: { Run/Ana: { progress: 0 } } }
---
name: An unanswered claim on a free day does not hold up a perfect week
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Bag, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=MONTHLY }
  - { name: Car, assignees: [Ana], due: 2027-03-20T18:00 }
goals: [{ name: Perfect, metric: perfect, every: week, prize: { points: 9 } }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Bag, member: Ana, by: Pat }
  - at: 2027-03-06T09:00
    claim: { chore: Car, member: Ana }
  - at: 2027-03-08T09:00
    expect: { members: { Ana: { points: 9 } } }
---
name: Work done ahead does not stand in for a share of what is due
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Bed, assignees: [Ana] }
  - { name: Car, assignees: [Ana], due: 2027-03-20T18:00 }
goals: [{ name: Half, metric: good_days, threshold: 5, good_day: { percent: 50 } }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Car, member: Ana, by: Pat }
    expect: { goals: { Half/Ana: { progress: 0 } } }
  - complete: { chore: Bed, member: Ana, by: Pat }
    expect: { goals: { Half/Ana: { progress: 1 } } }
---
name: A window that ended before the rules changed is judged by the rules that it had
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
goals: [{ name: Weekly, threshold: 2, every: week, prize: { points: 7 } }]
start: 2027-03-07T08:00
steps:
  - complete: { chore: Tidy, member: Ana, by: Pat }
  - complete: { chore: Tidy, member: Ana, by: Pat }
  - complete: { chore: Tidy, member: Ana, by: Pat }
  - complete: { chore: Tidy, member: Ben, by: Pat }
  - claim: { chore: Tidy, member: Ben }
  - at: 2027-03-08T09:00
    edit_goal: { goal: Weekly, threshold: 5, by: Pat }
    expect: { members: { Ana: { points: 37 }, Ben: { points: 10 } } }
  - approve: { chore: Tidy, member: Ben, by: Pat }
    expect: { members: { Ben: { points: 27 } } }
  - revoke: { chore: Tidy, member: Ana, by: Pat }
    expect: { members: { Ana: { points: 27 } } }
  - revoke: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Weekly/Ana: { times_won: 0 } }, members: { Ana: { points: 10 } } }
  - at: 2027-04-08T09:00
    edit_goal: { goal: Weekly, threshold: 1, by: Pat }
    expect: { members: { Ana: { points: 10 }, Ben: { points: 27 } } }
  - revoke: { chore: Tidy, member: Ben, by: Pat }
    expect: { members: { Ben: { points: 10 } } }
---
name: An award whose window or member the new rules have dropped stands until its work is revoked
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
goals:
  - { name: Longer, threshold: 1, every: week, prize: { points: 7 } }
  - { name: Fewer, threshold: 1, every: week, prize: { points: 1 } }
start: 2027-03-02T08:00
steps:
  - complete: { chore: Tidy, member: Ana, by: Pat }
  - edit_goal: { goal: Longer, every: month, threshold: 9, by: Pat }
  - edit_goal: { goal: Fewer, members: [Ben], by: Pat }
    expect: { members: { Ana: { points: 18 } } }
  - revoke: { chore: Tidy, member: Ana, by: Pat }
    expect: { members: { Ana: { points: 0 } } }
  - complete: { chore: Tidy, member: Ana, by: Pat }
  - add_goal: { name: Far off, threshold: 99, by: Pat }
    expect: { members: { Ana: { points: 10 } } }
---
name: The prize for keeping up a rank goes with its work, also after the next rank is reached
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
goals:
  - { name: Bronze, metric: points, threshold: 10, prize: { points: 5 }, upkeep: { points: 10, every: week } }
  - { name: Silver, metric: points, threshold: 100 }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Tidy, member: Ana, by: Pat }
  - at: 2027-03-03T09:00
    complete: { chore: Tidy, member: Ana, by: Pat }
  - at: 2027-03-10T09:00
    adjust: { member: Ana, points: 200, by: Pat }
    expect: { ranks: { Ana: { rank: Silver } }, members: { Ana: { points: 230 } } }
  - add_goal: { name: Far off, threshold: 99, by: Pat }
    expect: { members: { Ana: { points: 230 } } }
  - revoke: { chore: Tidy, member: Ana, by: Pat }
    expect: { members: { Ana: { points: 215 } } }
---
name: A demotion ends with the approval of work from the day before
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }, { name: Mow, points: 20, assignees: [Ana] }]
goals: [{ name: Bronze, metric: points, threshold: 10, upkeep: { points: 20, every: week } }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Tidy, member: Ana, by: Pat }
  - at: 2027-03-09T09:00
    expect: { ranks: { Ana: { status: demoted } } }
  - claim: { chore: Mow, member: Ana }
  - at: 2027-03-10T09:00
    approve: { chore: Mow, member: Ana, by: Pat }
    expect: { ranks: { Ana: { status: active } } }
---
name: A waiting claim puts off a demotion only until it is refused
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
goals: [{ name: Bronze, metric: points, threshold: 10, upkeep: { points: 20, every: week } }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Tidy, member: Ana, by: Pat }
  - at: 2027-03-08T09:00
    claim: { chore: Tidy, member: Ana }
  - at: 2027-03-10T09:00
    disapprove: { chore: Tidy, member: Ana, by: Pat }
    expect: { ranks: { Ana: { status: demoted } } }
---
name: A day that was done before its pause began is still good
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Bed, assignees: [Ana] }]
goals: [{ name: Run, metric: good_day_run, threshold: 5 }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Bed, member: Ana, by: Pat }
  - pause: { member: Ana, until: 2027-03-03T20:00, by: Pat }
  - at: 2027-03-04T09:00
    expect: { goals: { Run/Ana: { progress: 1 } } }
---
name: A chore that is due on weekdays, at no set time, leaves the weekend free
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Bag, assignees: [Ana], due: 2027-03-05, repeat: 'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR' }]
goals: [{ name: Run, metric: good_day_run, threshold: 5 }]
start: 2027-03-05T08:00
steps:
  - complete: { chore: Bag, member: Ana, by: Pat }
  - at: 2027-03-08T09:00
    expect: { goals: { Run/Ana: { progress: 1 } } }
---
name: A chore with no due time is owed from the day after it is added
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Bed, assignees: [Ana] }]
goals: [{ name: Run, metric: good_day_run, prize: { points: 9 } }]
start: 2027-03-04T08:00
steps:
  - at: 2027-03-05T08:00
    complete: { chore: Bed, member: Ana, by: Pat }
  - at: 2027-03-05T22:00
    add_chore: { name: Teeth, assignees: [Ana], by: Pat }
    expect: { members: { Ana: { points: 9 } } }
  - at: 2027-03-06T09:00
    complete: { chore: Bed, member: Ana, by: Pat }
    expect: { goals: { Run/Ana: { progress: 1 } }, members: { Ana: { points: 9 } } }
  - complete: { chore: Teeth, member: Ana, by: Pat }
    expect: { goals: { Run/Ana: { progress: 2 } } }
---
name: A shared chore that one member does first and that then closes owes the other nothing
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Post, criteria: shared_first, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY, reset: upon_completion, auto_approve: true }
  - { name: Bed, assignees: [Ana] }
goals: [{ name: Run, metric: good_day_run, threshold: 5 }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Bed, member: Ana, by: Pat }
  - claim: { chore: Post, member: Ben }
  - at: 2027-03-02T09:00
    expect: { goals: { Run/Ana: { progress: 1 }, Run/Ben: { progress: 1 } } }
---
name: A goal that is changed into a harder one, or into a rank, can be won again
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
goals:
  - { name: Busy, every: day, prize: { points: 1 } }
  - { name: Earner, metric: points, threshold: 10, every: week }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Tidy, member: Ana, by: Pat }
  - at: 2027-03-04T09:00
    edit_goal: { goal: Busy, every: null, threshold: 2, prize: { points: 50 }, by: Pat }
    expect: { goals: { Busy/Ana: { state: open, progress: 1 } }, members: { Ana: { points: 11 } } }
  - edit_goal: { goal: Earner, every: null, threshold: 70, prize: { multiplier: 2 }, by: Pat }
    expect: { ranks: { Ana: { rank: null, next: Earner } }, members: { Ana: { multiplier: 1 } } }
  - complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { ranks: { Ana: { rank: Earner } }, members: { Ana: { points: 71, multiplier: 2 } } }
---
name: Work that is logged late mends the days on which it seemed overdue
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Bins, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=WEEKLY, overdue: blocking }, { name: Bed, assignees: [Ana] }]
goals: [{ name: Run, metric: good_day_run, threshold: 9 }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Bed, member: Ana, by: Pat }
  - at: 2027-03-02T09:00
    complete: { chore: Bed, member: Ana, by: Pat }
  - at: 2027-03-03T09:00
    complete: { chore: Bed, member: Ana, by: Pat }
    expect: { goals: { Run/Ana: { progress: 0 } } }
  - complete: { chore: Bins, member: Ana, by: Pat, made_at: 2027-03-01T17:00 }
    expect: { goals: { Run/Ana: { progress: 3 } } }
  - add_goal: { name: Far off, threshold: 99, by: Pat }
    expect: { goals: { Run/Ana: { progress: 3 } } }
  # As with any revoke, only the day of the claim is spoilt.
  - revoke: { chore: Bins, member: Ana, by: Pat }
    expect: { goals: { Run/Ana: { progress: 1 } } }
---
name: A skip that is taken back leaves the chore owed, and one that was marked as missed leaves no mark
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Cat, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }, { name: Bed, assignees: [Ana] }]
goals: [{ name: Run, metric: good_day_run, threshold: 9 }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Bed, member: Ana, by: Pat }
  - skip: { chore: Cat, by: Pat }
    expect: { goals: { Run/Ana: { progress: 1 } } }
  - take_back: { chore: Cat, by: Pat }
    expect: { goals: { Run/Ana: { progress: 0 } } }
  - skip: { chore: Cat, mark_as_missed: true, by: Pat }
  - take_back: { chore: Cat, by: Pat }
  - complete: { chore: Cat, member: Ana, by: Pat }
    expect: { goals: { Run/Ana: { progress: 1 } } }
---
name: A day that is forgiven on the day stays forgiven
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Cat, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }]
goals: [{ name: Run, metric: good_day_run, threshold: 9 }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Cat, member: Ana, by: Pat }
  - complete: { chore: Cat, member: Ben, by: Pat }
  - at: 2027-03-02T20:00
    forgive: { member: Ana, from: 2027-03-02, until: 2027-03-02, by: Pat }
  - pause: { member: Ben, from: 2027-03-02T08:00, until: 2027-03-03T08:00, by: Pat }
  - at: 2027-03-05T09:00
    forgive: { from: 2027-03-03, until: 2027-03-04, by: Pat }
    expect: { goals: { Run/Ana: { progress: 1 }, Run/Ben: { progress: 1 } } }
---
name: Standing in for someone, and taking that back, cost the helper nothing
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Bins, assignees: [Ben], due: 2027-03-01T18:00, repeat: FREQ=WEEKLY }, { name: Bed, assignees: [Ana] }]
goals: [{ name: Run, metric: good_day_run, threshold: 9 }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Bed, member: Ana, by: Pat }
  - stand_in: { chore: Bins, member: Ana, for: Ben, by: Pat }
    expect: { goals: { Run/Ana: { progress: 1 }, Run/Ben: { progress: 0 } } }
  - take_back: { chore: Bins, by: Pat }
  - at: 2027-03-02T09:00
    expect: { goals: { Run/Ana: { progress: 1 } } }
