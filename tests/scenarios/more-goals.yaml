# 1 March 2027 is a Monday. "Trap" names one of ChoreOps's, which docs/goals.md lists.
name: A weekly quest pays once in each week, at the approval that meets it
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
goals: [{ name: Two a week, threshold: 2, every: week, prize: { points: 7 } }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Two a week/Ana: { state: open, progress: 1, sentence: 1 of 2 chores }, Two a week/Ben: { progress: 0 } } }
  - claim: { chore: Tidy, member: Ana }
    expect: { goals: { Two a week/Ana: { progress: 1 } }, members: { Ana: { points: 10 } } }
  - approve: { chore: Tidy, member: Ana, by: Pat }
    expect:
      goals: { Two a week/Ana: { state: won, times_won: 1 } }
      members: { Ana: { points: 27 } }
      sent: [approved/Ana, goal_won/Ana]
  - resend: true
  - complete: { chore: Tidy, member: Ana, by: Pat }
  - at: 2027-03-07T23:59
    complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Two a week/Ana: { progress: 4, times_won: 1 } }, members: { Ana: { points: 47 } } }
  - at: 2027-03-08T00:00
    complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Two a week/Ana: { state: open, progress: 1 } } }
  - complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Two a week/Ana: { state: won, times_won: 2 } }, members: { Ana: { points: 74 } } }
---
name: 'Trap: revoking the work takes the award back, and it can be won again'
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
goals: [{ name: Two a day, threshold: 2, every: day, prize: { points: 7 } }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Tidy, member: Ana, by: Pat }
  - complete: { chore: Tidy, member: Ana, by: Pat }
  - complete: { chore: Tidy, member: Ana, by: Pat }
  - revoke: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Two a day/Ana: { state: won } }, members: { Ana: { points: 27 } } }
  - revoke: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Two a day/Ana: { state: open, progress: 1, times_won: 0 } }, members: { Ana: { points: 10, earned: 10 } } }
  - complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Two a day/Ana: { state: won, times_won: 1 } }, members: { Ana: { points: 27 } } }
  - server: stop
  - at: 2027-05-20T09:00
    server: start
  - revoke: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Two a day/Ana: { times_won: 0 } }, members: { Ana: { points: 10 } } }
---
name: A win that is taken back during quiet hours is never announced
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, assignees: [Ana], auto_approve: true }]
goals: [{ name: First chore, prize: { points: 1 } }]
start: 2027-03-01T22:00
steps:
  - claim: { chore: Tidy, member: Ana }
    expect: { members: { Ana: { points: 1 } }, sent: [] }
  - revoke: { chore: Tidy, member: Ana, by: Pat }
  - at: 2027-03-02T07:30
    expect: { sent: [] }
---
name: Work counts on the day of its claim, however late the approval
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
goals: [{ name: Weekly, every: week, prize: { points: 7 } }]
start: 2027-03-07T20:00
steps:
  - claim: { chore: Tidy, member: Ana }
  - claim: { chore: Tidy, member: Ben }
  - at: 2027-03-08T09:00
    approve: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Weekly/Ana: { state: open, progress: 0, times_won: 1 } }, members: { Ana: { points: 17 } } }
  - at: 2027-04-20T09:00
    approve: { chore: Tidy, member: Ben, by: Pat }
    expect: { goals: { Weekly/Ben: { state: open, progress: 0, times_won: 1 } }, members: { Ben: { points: 17 } } }
---
name: A claim that is approved by time, a month on and during an outage, wins for its own day
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Filter, points: 10, assignees: [Ana], due: 2027-03-30, repeat: FREQ=MONTHLY, pending_claim: auto_approve }
goals: [{ name: Daily, every: day, prize: { points: 7 } }]
start: 2027-03-01T08:00
steps:
  - claim: { chore: Filter, member: Ana }
  - server: stop
  - at: 2027-04-05T09:00
    server: start
    expect: { goals: { Daily/Ana: { state: open, times_won: 1 } }, members: { Ana: { points: 17 } } }
---
name: 'Trap: a monthly quest sees its whole month, and only the chosen chores'
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }, { name: Mow, points: 12.5, assignees: [Ana], reset: upon_completion }]
goals: [{ name: Gardener, metric: chore_points, chores: [Mow], threshold: 25, every: month, prize: { points: 1 } }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Mow, member: Ana, by: Pat }
  - complete: { chore: Tidy, member: Ana, by: Pat }
  - adjust: { member: Ana, points: 50, by: Pat }
  - at: 2027-03-31T23:00
    expect: { goals: { Gardener/Ana: { progress: 12.5, sentence: 12.5 of 25 points } } }
  - complete: { chore: Mow, member: Ana, by: Pat }
    expect: { goals: { Gardener/Ana: { state: won } }, members: { Ana: { points: 86 } } }
  - at: 2027-04-01T00:00
    expect: { goals: { Gardener/Ana: { state: open, progress: 0 } } }
---
name: A week runs across New Year, while the month, the quarter and the year start again
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
goals:
  - { name: Week, threshold: 2, every: week }
  - { name: Month, threshold: 2, every: month }
  - { name: Quarter, threshold: 2, every: quarter }
  - { name: Year, threshold: 2, every: year }
start: 2026-12-31T23:59
steps:
  - complete: { chore: Tidy, member: Ana, by: Pat }
  - at: 2027-01-01T00:00
    complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Week/Ana: { state: won }, Month/Ana: { progress: 1 }, Quarter/Ana: { progress: 1 }, Year/Ana: { progress: 1 } } }
  - at: 2027-01-03T09:00
    complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Week/Ana: { progress: 3, times_won: 1 }, Year/Ana: { state: won } } }
  - at: 2027-01-04T09:00
    expect: { goals: { Week/Ana: { state: open, progress: 0 } } }
  - at: 2027-03-31T09:00
    expect: { goals: { Month/Ana: { state: open }, Quarter/Ana: { state: won } } }
  - at: 2027-04-01T09:00
    expect: { goals: { Quarter/Ana: { state: open }, Year/Ana: { state: won } } }
---
name: Other periods count from their first day, through a clock change
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
goals:
  - { name: Three days, every: 3d, from: 2027-03-26 }
  - { name: Fortnight, every: fortnight }
  - { name: Saturdays, every: 1w, from: 2027-03-27, first_day_only: true }
start: 2027-03-26T08:00
steps:
  - complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Saturdays/Ana: { state: not_begun, times_won: 0 } } }
  - at: 2027-03-27T09:00
    complete: { chore: Tidy, member: Ana, by: Pat }
  - at: 2027-03-28T23:59
    complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Three days/Ana: { progress: 3 }, Saturdays/Ana: { times_won: 1, sentence: Starts on 3 April } } }
  - at: 2027-03-29T00:00
    expect: { goals: { Three days/Ana: { state: open, progress: 0 } } }
  - at: 2027-04-04T09:00
    expect: { goals: { Fortnight/Ana: { state: won } } }
  - at: 2027-04-05T09:00
    expect: { goals: { Fortnight/Ana: { state: open } } }
---
name: A birthday is won on its day, every year, and 29 February falls on the 28th
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
goals: [{ name: Birthday, members: [Ana], yearly_on: 02-29, prize: { points: 50 } }]
start: 2027-02-27T08:00
steps:
  - complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Birthday/Ana: { state: not_begun } }, members: { Ana: { points: 10 } } }
  - at: 2027-02-28T09:00
    complete: { chore: Tidy, member: Ben, by: Pat }
    expect: { members: { Ana: { points: 10 }, Ben: { points: 10 } } }
  - complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { members: { Ana: { points: 70 } } }
  - at: 2028-02-28T09:00
    complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { members: { Ana: { points: 80 } } }
  - at: 2028-02-29T09:00
    complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Birthday/Ana: { times_won: 2 } }, members: { Ana: { points: 140 } } }
---
name: A challenge counts from its first day to its last
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
goals: [{ name: Spring clean, threshold: 2, from: 2027-03-02, until: 2027-03-04, prize: { points: 7 } }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Tidy, member: Ben, by: Pat }
  - at: 2027-03-02T09:00
    complete: { chore: Tidy, member: Ana, by: Pat }
  - at: 2027-03-04T23:59
    complete: { chore: Tidy, member: Ana, by: Pat }
  - complete: { chore: Tidy, member: Ben, by: Pat }
  - at: 2027-03-05T09:00
    complete: { chore: Tidy, member: Ben, by: Pat }
    expect:
      goals: { Spring clean/Ana: { state: won }, Spring clean/Ben: { state: over } }
      members: { Ana: { points: 27 }, Ben: { points: 30 } }
---
name: A family goal adds up everyone's work, pays each of them, and is taken back from each
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
goals: [{ name: Team, together: true, threshold: 3, every: month, prize: { points: 4 } }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Tidy, member: Ana, by: Pat }
  - complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Team: { state: open, progress: 2 } } }
  - complete: { chore: Tidy, member: Ben, by: Pat }
    expect: { goals: { Team: { state: won, times_won: 1 } }, members: { Ana: { points: 24 }, Ben: { points: 14 }, Pat: { points: 4 } } }
  - revoke: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Team: { state: open } }, members: { Ana: { points: 10 }, Ben: { points: 10 }, Pat: { points: 0 } } }
  - complete: { chore: Tidy, member: Ben, by: Pat }
  - add_member: { name: Cy, by: Pat }
  - complete: { chore: Tidy, member: Ben, by: Pat }
    expect: { members: { Ana: { points: 14 }, Pat: { points: 4 }, Cy: { points: 0 } } }
---
name: A family's day is good only when everyone's is
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Beds, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }]
goals: [{ name: All of us, together: true, metric: good_day_run, threshold: 2 }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Beds, member: Ana, by: Pat }
    expect: { goals: { All of us: { progress: 0 } } }
  - complete: { chore: Beds, member: Ben, by: Pat }
    expect: { goals: { All of us: { progress: 1 } } }
  - at: 2027-03-02T09:00
    complete: { chore: Beds, member: Ana, by: Pat }
  - at: 2027-03-03T09:00
    expect: { goals: { All of us: { state: open, progress: 0 } } }
---
name: 'Trap: free days and a holiday neither break a run nor extend it'
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Bag, assignees: [Ana], due: 2027-03-05T18:00, repeat: 'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR', overdue: clear_and_mark_missed }
goals: [{ name: Run, metric: good_day_run, threshold: 3, prize: { points: 9 } }]
start: 2027-03-05T08:00
steps:
  - complete: { chore: Bag, member: Ana, by: Pat }
  - at: 2027-03-08T09:00
    expect: { goals: { Run/Ana: { progress: 1 }, Run/Ben: { progress: 0 } } }
  - complete: { chore: Bag, member: Ana, by: Pat }
  - at: 2027-03-09T09:00
    pause: { member: Ana, until: 2027-03-25T08:00, by: Pat }
  - at: 2027-03-25T09:00
    expect: { goals: { Run/Ana: { state: open, progress: 2, sentence: 2 of 3 days in a row } } }
  - complete: { chore: Bag, member: Ana, by: Pat }
    expect: { goals: { Run/Ana: { state: won } }, members: { Ana: { points: 9 } } }
  - at: 2027-04-01T09:00
    expect: { goals: { Run/Ana: { state: won, times_won: 1 } }, members: { Ana: { points: 9 } } }
---
name: A day left undone breaks a run, but not a count of good days; a skipped chore does neither
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }]
goals: [{ name: Run, metric: good_day_run, threshold: 5 }, { name: Days, metric: good_days, threshold: 5 }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Dishes, member: Ana, by: Pat }
  - at: 2027-03-02T09:00
    skip: { chore: Dishes, by: Pat }
  - at: 2027-03-03T23:59
    expect: { goals: { Run/Ana: { progress: 1 }, Days/Ana: { progress: 1 } } }
  - at: 2027-03-04T09:00
    expect: { goals: { Run/Ana: { progress: 0 }, Days/Ana: { progress: 1 } } }
  - complete: { chore: Dishes, member: Ana, by: Pat }
    expect: { goals: { Run/Ana: { progress: 1 }, Days/Ana: { progress: 2 } } }
  - at: 2027-03-05T09:00
    skip: { chore: Dishes, mark_as_missed: true, by: Pat }
  - at: 2027-03-06T09:00
    expect: { goals: { Run/Ana: { progress: 0 }, Days/Ana: { progress: 2 } } }
---
name: A slow approver does not break a run, and a refusal does
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Beds, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY }]
goals: [{ name: Run, metric: good_day_run, threshold: 3, prize: { points: 9 } }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Beds, member: Ana, by: Pat }
  - complete: { chore: Beds, member: Ben, by: Pat }
  - at: 2027-03-02T09:00
    claim: { chore: Beds, member: Ana }
  - claim: { chore: Beds, member: Ben }
  - at: 2027-03-03T09:00
    complete: { chore: Beds, member: Ana, by: Pat }
  - complete: { chore: Beds, member: Ben, by: Pat }
    expect: { goals: { Run/Ana: { progress: 2 }, Run/Ben: { progress: 2 } } }
  - approve: { chore: Beds, member: Ana, by: Pat }
  - disapprove: { chore: Beds, member: Ben, by: Pat }
    expect: { goals: { Run/Ana: { state: won }, Run/Ben: { progress: 1 } }, members: { Ana: { points: 9 }, Ben: { points: 0 } } }
---
name: 'Trap: a chore finished late still counts against a day with nothing late'
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }]
goals:
  - { name: Punctual, metric: good_days, threshold: 9, good_day: { none_late: true } }
  - { name: Done, metric: good_days, threshold: 9 }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T19:00
    complete: { chore: Dishes, member: Ana, by: Pat }
    expect: { goals: { Punctual/Ana: { progress: 0 }, Done/Ana: { progress: 1 } } }
  - at: 2027-03-02T17:59
    claim: { chore: Dishes, member: Ana }
  - at: 2027-03-02T20:00
    approve: { chore: Dishes, member: Ana, by: Pat }
    expect: { goals: { Punctual/Ana: { progress: 1 }, Done/Ana: { progress: 2 } } }
---
name: A good day can be a share of the chores, a number of them, or those for any time as well
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: A, assignees: [Ana] }
  - { name: B, assignees: [Ana] }
  - { name: C, assignees: [Ana] }
  - { name: D, assignees: [Ana] }
  - { name: E, assignees: [Ana] }
  - { name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }
goals:
  - { name: Most, metric: good_days, good_day: { percent: 80 } }
  - { name: Three, metric: good_days, good_day: { at_least: 3 } }
  - { name: Due, metric: good_days }
  - { name: Everything, metric: good_days, good_day: { due_only: false } }
start: 2027-03-01T08:00
steps:
  - complete: { chore: A, member: Ana, by: Pat }
  - complete: { chore: Tidy, member: Ana, by: Pat }
  - complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Three/Ana: { state: open } } }
  - complete: { chore: B, member: Ana, by: Pat }
    expect: { goals: { Three/Ana: { state: won } } }
  - complete: { chore: C, member: Ana, by: Pat }
    expect: { goals: { Most/Ana: { state: open } } }
  - complete: { chore: D, member: Ana, by: Pat }
    expect: { goals: { Most/Ana: { state: won }, Due/Ana: { state: open } } }
  - at: 2027-03-02T09:00
    complete: { chore: A, member: Ana, by: Pat }
  - complete: { chore: B, member: Ana, by: Pat }
  - complete: { chore: C, member: Ana, by: Pat }
  - complete: { chore: D, member: Ana, by: Pat }
  - complete: { chore: E, member: Ana, by: Pat }
    expect: { goals: { Due/Ana: { state: won }, Everything/Ana: { state: open } } }
  - complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Everything/Ana: { state: won } } }
---
name: A chore that is due twice a day must be done both times
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Cat, assignees: [Ana], due: 2027-03-01T09:00, repeat: 'FREQ=DAILY;BYHOUR=9,18', overdue: clear_and_mark_missed }]
goals: [{ name: Days, metric: good_days, threshold: 9 }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Cat, member: Ana, by: Pat }
    expect: { goals: { Days/Ana: { progress: 0 } } }
  - at: 2027-03-01T17:00
    complete: { chore: Cat, member: Ana, by: Pat }
    expect: { goals: { Days/Ana: { progress: 1 } } }
  - at: 2027-03-02T17:00
    complete: { chore: Cat, member: Ana, by: Pat }
  - at: 2027-03-03T08:00
    expect: { goals: { Days/Ana: { progress: 1 } } }
---
name: Someone else's turn, their quicker claim or their help leaves the day free
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Bins, criteria: rotation, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Post, criteria: shared_first, assignees: [Ana, Ben], due: 2027-03-02T18:00 }
goals: [{ name: Run, metric: good_day_run, threshold: 9 }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Bins, member: Ana, by: Pat }
  - at: 2027-03-02T09:00
    complete: { chore: Bins, member: Ben, by: Pat }
  - complete: { chore: Post, member: Ben, by: Pat }
  - at: 2027-03-03T09:00
    takeover: { chore: Bins, member: Ben, from: Ana }
  - complete: { chore: Bins, member: Ben, for: Ana, by: Pat }
  - at: 2027-03-04T09:00
    expect: { goals: { Run/Ana: { progress: 1 }, Run/Ben: { progress: 2 } } }
---
name: A perfect week is won at its last chore, or at its end if the last day is free
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Bag, assignees: [Ana], due: 2027-03-01T18:00, repeat: 'FREQ=WEEKLY;BYDAY=MO,FR', overdue: clear_and_mark_missed }
  - { name: Car, assignees: [Ben], due: 2027-03-07T18:00, repeat: FREQ=WEEKLY }
goals: [{ name: Perfect week, metric: perfect, every: week, prize: { points: 20 } }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Bag, member: Ana, by: Pat }
    expect: { goals: { Perfect week/Ana: { state: open, progress: 1, threshold: 7 } } }
  - at: 2027-03-05T09:00
    complete: { chore: Bag, member: Ana, by: Pat }
    expect: { goals: { Perfect week/Ana: { state: open, progress: 2, threshold: 4 } } }
  - at: 2027-03-07T09:00
    complete: { chore: Car, member: Ben, by: Pat }
    expect: { members: { Ana: { points: 0 }, Ben: { points: 20 } } }
  - server: stop
  - at: 2027-03-10T09:00
    server: start
    expect:
      goals: { Perfect week/Ana: { state: spoilt, times_won: 1 }, Perfect week/Ben: { state: open, times_won: 1 } }
      members: { Ana: { points: 20 }, Ben: { points: 20 }, Pat: { points: 0 } }
  - revoke: { chore: Bag, member: Ana, by: Pat }
    expect: { members: { Ana: { points: 0 } } }
  - at: 2027-03-12T09:00
    complete: { chore: Bag, member: Ana, by: Pat }
  - at: 2027-03-16T09:00
    expect: { members: { Ana: { points: 0 }, Ben: { points: 20 } } }
---
name: 'Trap: a weekly chore keeps its streak between one week and the next'
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Bins, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=WEEKLY, overdue: clear_and_mark_missed }]
goals: [{ name: Habit, metric: chore_streak, threshold: 3, prize: { points: 9 } }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Bins, member: Ana, by: Pat }
  - complete: { chore: Bins, member: Ben, by: Pat }
  - at: 2027-03-08T09:00
    complete: { chore: Bins, member: Ana, by: Pat }
  - at: 2027-03-14T09:00
    expect: { goals: { Habit/Ana: { progress: 2 }, Habit/Ben: { progress: 0 } } }
  - at: 2027-03-15T09:00
    complete: { chore: Bins, member: Ana, by: Pat }
  - complete: { chore: Bins, member: Ben, by: Pat }
    expect: { goals: { Habit/Ben: { progress: 1 } }, members: { Ana: { points: 9 }, Ben: { points: 0 } } }
---
name: 'Trap: a goal that counts the awards of another is given, and taken back with them'
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
goals:
  - { name: Daily, every: day, prize: { points: 1 } }
  - { name: Collector, metric: awards, of_goal: Daily, threshold: 2, prize: { points: 100 } }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Tidy, member: Ana, by: Pat }
  - complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Collector/Ana: { progress: 1 } } }
  - at: 2027-03-20T09:00
    complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Collector/Ana: { state: won } }, members: { Ana: { points: 132 } } }
  - at: 2027-03-30T09:00
    revoke: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Collector/Ana: { state: open, progress: 1 } }, members: { Ana: { points: 21 } } }
  - remove_goal: { goal: Daily, by: Pat }
    refused: goal_in_use
  - edit_goal: { goal: Daily, metric: awards, of_goal: Collector, by: Pat }
    refused: invalid_settings
---
name: A prize can hold a free reward, a bonus and a penalty
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
rewards: [{ name: Film, cost: 500, stock: 1 }]
bonuses: [{ name: Star, points: 3 }]
penalties: [{ name: Fee, points: 0.5 }]
goals: [{ name: First, members: [Ana], prize: { points: 1, rewards: [Film], bonuses: [Star], penalties: [Fee] } }]
start: 2027-03-01T08:00
steps:
  - adjust: { member: Ben, points: 500, by: Pat }
  - complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { members: { Ana: { points: 13.5, available: 13.5 } } }
  - redeem: { member: Ben, reward: Film }
    refused: out_of_stock
  - revoke: { chore: Tidy, member: Ana, by: Pat }
    expect: { members: { Ana: { points: 0 } } }
  - redeem: { member: Ben, reward: Film }
---
name: The highest rank multiplies chore pay and nothing else, and spending does not lose it
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
rewards: [{ name: Film, cost: 30, auto_approve: true }]
bonuses: [{ name: Star, points: 4 }]
goals:
  - { name: Silver, metric: points, threshold: 60, prize: { points: 2, multiplier: 2 } }
  - { name: Bronze, metric: points, threshold: 20, prize: { multiplier: 1.5 } }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { ranks: { Ana: { rank: null, next: Bronze, sentence: 10 points to Bronze } } }
  - complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { ranks: { Ana: { rank: Bronze } }, members: { Ana: { points: 20, multiplier: 1.5 }, Ben: { multiplier: 1 } } }
  - complete: { chore: Tidy, member: Ana, by: Pat }
  - apply: { member: Ana, preset: Star, by: Pat }
    expect: { members: { Ana: { points: 39 } } }
  - redeem: { member: Ana, reward: Film }
  - adjust: { member: Ana, points: -9, by: Pat }
    expect: { ranks: { Ana: { rank: Bronze, sentence: 21 points to Silver } }, members: { Ana: { points: 0 } } }
  - complete: { chore: Tidy, member: Ana, points: 14, by: Pat }
    expect: { ranks: { Ana: { rank: Silver, next: null } }, members: { Ana: { points: 23, multiplier: 2 } } }
  - revoke: { chore: Tidy, member: Ana, by: Pat }
    expect: { ranks: { Ana: { rank: Bronze } }, members: { Ana: { points: 0, multiplier: 1.5 } } }
  - remove_goal: { goal: Bronze, by: Pat }
    expect: { members: { Ana: { multiplier: 1 } } }
---
name: Prize points count toward ranks and nothing else, and no rank holds itself up
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
goals:
  - { name: First, prize: { points: 40 } }
  - { name: Earner, metric: points, threshold: 20, every: week }
  - { name: Bronze, metric: points, threshold: 50, prize: { points: 100 } }
  - { name: Silver, metric: points, threshold: 150 }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Earner/Ana: { progress: 10 } }, ranks: { Ana: { rank: Silver } }, members: { Ana: { points: 150 } } }
  - adjust: { member: Ana, points: 3, by: Pat }
    expect: { goals: { Earner/Ana: { progress: 13 } } }
  - revoke: { chore: Tidy, member: Ana, by: Pat }
    expect: { ranks: { Ana: { rank: null } }, members: { Ana: { points: 3, earned: 3 } } }
---
name: Upkeep that is met pays the rank's prize again, and prizes do not count toward it
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
goals:
  - { name: Daily, every: day, prize: { points: 1 } }
  - { name: Bronze, metric: points, threshold: 10, prize: { points: 5, multiplier: 2 }, upkeep: { points: 20, every: week } }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { ranks: { Ana: { rank: Bronze, upkeep: 0, keep_by: 2027-03-08 } }, members: { Ana: { points: 16 } } }
  - at: 2027-03-08T23:00
    complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { ranks: { Ana: { upkeep: 20 } }, members: { Ana: { points: 37 } } }
  - at: 2027-03-09T09:00
    expect: { ranks: { Ana: { status: active, upkeep: 0, keep_by: 2027-03-15 } }, members: { Ana: { points: 42 } } }
  - at: 2027-03-12T09:00
    revoke: { chore: Tidy, member: Ana, by: Pat }
    expect: { ranks: { Ana: { rank: null, status: demoted } }, members: { Ana: { points: 16, multiplier: 1 } } }
---
name: Upkeep that is missed gives grace, then costs exactly one rank until it is met
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, points: 100 }, { name: Ben, points: 100 }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
goals:
  - { name: Bronze, metric: points, threshold: 10, prize: { multiplier: 1.5 }, upkeep: { points: 99, every: day } }
  - { name: Silver, metric: points, threshold: 100, prize: { points: 5, multiplier: 2 }, upkeep: { points: 20, every: week, grace_days: 2 } }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-08T23:59
    expect: { ranks: { Ana: { rank: Silver, status: active } }, members: { Ana: { points: 105 } } }
  - at: 2027-03-09T09:00
    expect: { ranks: { Ana: { rank: Silver, status: grace, keep_by: 2027-03-10 } }, members: { Ana: { multiplier: 2 } } }
  - at: 2027-03-10T09:00
    complete: { chore: Tidy, member: Ben, by: Pat }
    expect: { ranks: { Ben: { status: active, upkeep: 0, keep_by: 2027-03-17 } }, members: { Ben: { points: 130 } } }
  - at: 2027-03-11T00:00
    expect: { ranks: { Ana: { rank: Bronze, status: demoted } }, members: { Ana: { multiplier: 1.5 } } }
  - server: stop
  - at: 2027-05-06T09:00
    server: start
    expect: { ranks: { Ana: { rank: Bronze, status: demoted } }, members: { Ana: { points: 105, multiplier: 1.5 } } }
  - complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { ranks: { Ana: { status: demoted, upkeep: 15 } } }
  - complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { ranks: { Ana: { rank: Silver, status: active, upkeep: 0 } }, members: { Ana: { points: 135, multiplier: 2 } } }
---
name: A higher rank ends a demotion
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, points: 95 }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
goals:
  - { name: Bronze, metric: points, threshold: 10, prize: { multiplier: 1.5 }, upkeep: { points: 50, every: week } }
  - { name: Silver, metric: points, threshold: 100, prize: { multiplier: 2 } }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-09T09:00
    expect: { ranks: { Ana: { rank: null, status: demoted } } }
  - complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { ranks: { Ana: { rank: Silver, status: active, upkeep: null } }, members: { Ana: { points: 105, multiplier: 2 } } }
---
name: Neither a holiday nor a slow approver costs a rank
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, points: 10 }, { name: Ben, points: 10 }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
goals: [{ name: Bronze, metric: points, threshold: 10, prize: { points: 5 }, upkeep: { points: 10, every: week } }]
start: 2027-03-01T08:00
steps:
  - at: 2027-03-02T09:00
    pause: { member: Ana, until: 2027-03-11T20:00, by: Pat }
  - at: 2027-03-08T09:00
    claim: { chore: Tidy, member: Ben }
  - at: 2027-03-10T09:00
    expect: { ranks: { Ben: { status: active } }, members: { Ben: { points: 15 } } }
  - approve: { chore: Tidy, member: Ben, by: Pat }
    expect: { ranks: { Ben: { status: active } }, members: { Ben: { points: 30 } } }
  - at: 2027-03-18T09:00
    expect: { ranks: { Ana: { status: active, keep_by: 2027-03-18 } } }
  - at: 2027-03-19T09:00
    expect: { ranks: { Ana: { status: demoted } } }
---
name: An award that an approver takes away stays away for its window, unless they allow it again
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
goals: [{ name: Weekly, every: week, prize: { points: 7 } }]
start: 2027-03-01T08:00
steps:
  - take_award: { goal: Weekly, member: Ana, by: Pat }
    refused: no_award
  - complete: { chore: Tidy, member: Ana, by: Pat }
  - take_award: { goal: Weekly, member: Ana, by: Ben }
    refused: not_approver
  - take_award: { goal: Weekly, member: Ana, by: Pat }
  - complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { goals: { Weekly/Ana: { state: taken_away, times_won: 0 } }, members: { Ana: { points: 20 } } }
  - at: 2027-03-08T09:00
    complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { members: { Ana: { points: 37 } } }
  - allow_award: { goal: Weekly, member: Ana, by: Pat }
    expect: { goals: { Weekly/Ana: { times_won: 2 } }, members: { Ana: { points: 44 } } }
  - allow_award: { goal: Weekly, member: Ana, by: Pat }
    refused: no_award
---
name: A new goal counts the work in its present window, and pays for no window that is over
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Tidy, member: Ana, by: Pat }
  - at: 2027-03-09T09:00
    complete: { chore: Tidy, member: Ana, by: Pat }
  - at: 2027-03-12T09:00
    add_goals:
      by: Pat
      goals: [{ name: Weekly, every: week, prize: { points: 7 } }, { name: Ever, threshold: 3 }]
    expect: { goals: { Weekly/Ana: { times_won: 1 }, Ever/Ana: { progress: 2 } }, members: { Ana: { points: 27 } } }
  - edit_goal: { goal: Weekly, every: month, prize: { points: 70 }, by: Pat }
    expect: { goals: { Weekly/Ana: { state: won, times_won: 1 } }, members: { Ana: { points: 27 } } }
  - edit_goal: { goal: Ever, metric: good_day_run, threshold: 2, good_day: { due_only: false }, by: Pat }
    expect: { goals: { Ever/Ana: { state: open, progress: 0 } } }
  - remove_goal: { goal: Weekly, by: Pat }
    expect: { members: { Ana: { points: 27 } } }
---
name: Nothing is won while points are off, nor paid for that time afterwards
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: [{ name: Tidy, points: 10, assignees: [Ana, Ben], reset: upon_completion }]
goals: [{ name: Daily, every: day, prize: { points: 7 } }]
start: 2027-03-01T08:00
steps:
  - edit_member: { member: Ana, uses_points: false, by: Pat }
  - complete: { chore: Tidy, member: Ana, by: Pat }
    expect: { members: { Ana: { points: 0 } }, sent: [approved/Ana] }
  - at: 2027-03-02T09:00
    edit_member: { member: Ana, uses_points: true, by: Pat }
  - add_goal: { name: Far off, threshold: 99, by: Pat }
    expect: { goals: { Daily/Ana: { times_won: 0 } }, members: { Ana: { points: 0 } } }
