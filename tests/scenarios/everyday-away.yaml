name: A booked holiday begins and ends by itself, and does not excuse the day before
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - pause: { member: Ana, by: Pat, from: 2027-03-02, until: 2027-03-04 }
    expect:
      members: { Ana: { paused: false } }
      shares: { Dishes/Ana: { state: due, can_claim: true } }
  - at: 2027-03-02T00:00
    expect:
      members: { Ana: { paused: true, missed: 1 } }
      shares: { Dishes/Ana: { state: paused, due: 2027-03-02 } }
  - server: stop
  - at: 2027-03-05T00:00
    server: start
    expect:
      members: { Ana: { paused: false, missed: 1 } }
      shares: { Dishes/Ana: { state: due, due: 2027-03-05 } }
---
name: A booking can be cancelled, and a sick day leaves it alone
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana] }
start: 2027-03-01T08:00
steps:
  - pause: { member: Ana, by: Pat, from: 2027-03-10, until: 2027-03-09 }
    refused: invalid_request
  - pause: { member: Ana, by: Pat, from: 2027-03-05, until: 2027-03-06 }
  - pause: { member: Ana, by: Pat, from: 2027-03-10, until: 2027-03-12 }
  - pause: { member: Ana, by: Pat }
  - resume: { member: Ana, by: Pat }
  - resume: { member: Ana, by: Pat, from: 2027-03-06 }
    refused: not_found
  - resume: { member: Ana, by: Pat, from: 2027-03-05 }
  - at: 2027-03-05T12:00
    expect: { members: { Ana: { paused: false } } }
  - at: 2027-03-12T23:59
    expect: { members: { Ana: { paused: true } } }
---
name: School holidays let a child off homework and nothing else
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Homework, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Homework, member: Ana, by: Pat }
  - pause: { member: Ana, by: Pat, chores: [Piano] }
    refused: unknown_chore
  - pause: { member: Ana, by: Pat, from: 2027-03-02, until: 2027-03-03, chores: [Homework] }
  - at: 2027-03-02T09:00
    claim: { chore: Homework, member: Ana }
    refused: paused
    expect:
      members: { Ana: { paused: false } }
      shares: { Homework/Ana: { state: paused }, Dishes/Ana: { state: pending, can_claim: true } }
  - takeover: { chore: Homework, member: Ana, from: Ben }
    refused: paused
  - at: 2027-03-04T09:00
    expect:
      shares: { Homework/Ana: { state: pending, streak: 1, missed: 0 }, Homework/Ben: { missed: 3 }, Dishes/Ana: { missed: 3 } }
---
name: A pause given afterwards forgives its days, and lets go of what is still late
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
  - { name: Bed, assignees: [Ana], due: 2027-03-02T09:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Dishes, member: Ana, by: Pat }
  - at: 2027-03-04T08:00
    expect:
      shares: { Dishes/Ana: { streak: 0, missed: 2 }, Bed/Ana: { state: overdue } }
  - pause: { member: Ana, by: Pat, from: 2027-03-02, until: 2027-03-03 }
    expect:
      members: { Ana: { paused: false, missed: 0 } }
      shares: { Dishes/Ana: { streak: 1, missed: 0 }, Bed/Ana: { state: due, due: 2027-03-04T09:00 } }
---
name: Alternate weeks at another home, with cover for the hamster
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, away: { start: 2027-03-19T16:00, repeat: "FREQ=WEEKLY;INTERVAL=2", for: 1w } }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Hamster, assignees: [Ana], cover: Ben, points: 2, due: 2027-03-18T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-18T08:00
steps:
  - complete: { chore: Hamster, member: Ana, by: Pat }
  - at: 2027-03-19T15:59
    expect: { shares: { Hamster/Ana: { taken_by: null } } }
  - at: 2027-03-19T16:00
    expect:
      members: { Ana: { paused: true } }
      shares: { Hamster/Ana: { taken_by: Ben, state: pending } }
  - hand_back: { chore: Hamster, member: Ben, from: Ana }
    refused: no_takeover
  - claim: { chore: Hamster, member: Ben }
  - approve: { chore: Hamster, member: Ben, by: Pat }
    expect:
      members: { Ana: { points: 2 }, Ben: { points: 2, completed: 1, takeovers: 0 } }
  # Ben forgets it from the 20th to the 25th.
  - at: 2027-03-26T16:00
    expect:
      members: { Ana: { paused: false, missed: 0 }, Ben: { missed: 6 } }
      shares: { Hamster/Ana: { taken_by: null, streak: 1, due: 2027-03-26T18:00 } }
  # The clocks have changed, and it is still 16:00.
  - at: 2027-04-02T15:59
    expect: { members: { Ana: { paused: false } } }
  - at: 2027-04-02T16:00
    expect: { members: { Ana: { paused: true } } }
---
name: Coming home early ends one stretch, and removing the pattern ends them all
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana] }
start: 2027-03-01T08:00
steps:
  - edit_member: { member: Ana, by: Pat, away: { start: 2027-02-27, repeat: FREQ=WEEKLY, for: 8d } }
    refused: invalid_settings
  - edit_member: { member: Ana, by: Pat, away: { start: 2027-02-27, repeat: FREQ=WEEKLY, for: 3d } }
    expect: { members: { Ana: { paused: true } } }
  - resume: { member: Ana, by: Pat }
    expect: { members: { Ana: { paused: false } } }
  - at: 2027-03-06T00:00
    expect: { members: { Ana: { paused: true } } }
  - edit_member: { member: Ana, by: Pat, away: null }
    expect: { members: { Ana: { paused: false } } }
  - at: 2027-03-13T12:00
    expect: { members: { Ana: { paused: false } } }
---
name: A turn goes to the cover only when everyone on the rota is away
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Cat, assignees: [Ana, Ben], criteria: rotation, cover: Cy, due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - pause: { member: Ana, by: Pat }
    expect: { chores: { Cat: { turn: Ben } }, shares: { Cat/Ana: { taken_by: null } } }
  - pause: { member: Ben, by: Pat }
    expect: { shares: { Cat/Ana: { taken_by: Cy }, Cat/Ben: { taken_by: null } } }
  - at: 2027-03-01T19:00
    expect: { shares: { Cat/Ana: { state: overdue } } }
  - pause: { member: Cy, by: Pat }
  - at: 2027-03-02T09:00
    expect:
      members: { Ana: { missed: 0 }, Ben: { missed: 0 }, Cy: { missed: 0 } }
      shares: { Cat/Ana: { state: paused, taken_by: null } }
---
name: The last day of a season is owed, and the day before its first is not
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Water, assignees: [Ana], season: [{ from: 03-05, until: 03-01 }], due: 2027-03-01, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-02T00:00
    claim: { chore: Water, member: Ana }
    refused: out_of_season
    expect: { shares: { Water/Ana: { state: paused, missed: 1 } }, members: { Ana: { paused: false } } }
  - at: 2027-03-05T00:00
    expect: { shares: { Water/Ana: { state: due, due: 2027-03-05, missed: 1 } } }
---
name: The lawn does not wait all winter
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Mow, assignees: [Ana], season: [4, 5, 6, 7, 8, 9, 10], due: 2027-10-15, repeat: FREQ=MONTHLY }
start: 2027-10-01T08:00
steps:
  - at: 2027-10-31T12:00
    expect: { shares: { Mow/Ana: { state: overdue } } }
  - at: 2027-11-01T00:00
    expect: { shares: { Mow/Ana: { state: paused, due: 2027-11-15 } } }
  - at: 2028-04-01T00:00
    expect: { shares: { Mow/Ana: { state: pending, due: 2028-04-15, can_claim: true, missed: 0 } } }
---
name: Days away, booked or regular, neither add to a run of good days nor end it
household: { time_zone: Europe/Berlin }
members:
  - { name: Ana, pauses: [{ from: 2027-03-02, until: 2027-03-03 }] }
  - { name: Ben, away: { start: 2027-03-02, repeat: FREQ=WEEKLY, for: 2d } }
  - { name: Cy }
  - { name: Pat, approver: true }
chores:
  - { name: Bed, assignees: [Ana, Ben, Cy], due: 2027-03-01, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
goals: [{ name: Run, metric: good_day_run, threshold: 5 }]
start: 2027-03-01T08:00
steps:
  - complete: { chore: Bed, member: Ana, by: Pat }
  - complete: { chore: Bed, member: Ben, by: Pat }
  - complete: { chore: Bed, member: Cy, by: Pat }
  - at: 2027-03-04T08:00
    complete: { chore: Bed, member: Ana, by: Pat }
  - complete: { chore: Bed, member: Ben, by: Pat }
  - complete: { chore: Bed, member: Cy, by: Pat }
  - at: 2027-03-05T08:00
    expect: { goals: { Run/Ana: { progress: 2 }, Run/Ben: { progress: 2 }, Run/Cy: { progress: 1 } } }
---
name: A holiday for everyone is booked and cancelled as one, and leaves other absences as they were
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Bed, assignees: [Ana, Ben, Cy], due: 2027-03-01T09:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - pause: { member: Ben, until: 2027-03-02, by: Pat }
  - pause: { member: Cy, until: 2027-03-20, by: Pat }
  - { book_holiday: { from: 2027-03-01, until: 2027-03-07, by: Ana }, refused: not_approver }
  - { book_holiday: { from: 2027-03-07, until: 2027-03-01, by: Pat }, refused: invalid_request }
  - book_holiday: { members: [Ana, Nobody], from: 2027-03-01, until: 2027-03-07, by: Pat }
    refused: unknown_member
    expect: { members: { Ana: { paused: false } } }
  - book_holiday: { from: 2027-03-01, until: 2027-03-07, by: Pat }
    expect: { members: { Ana: { paused: true }, Pat: { paused: true } } }
  - cancel_holiday: { from: 2027-03-01, until: 2027-03-07, by: Pat }
    expect: { members: { Ana: { paused: false }, Ben: { paused: true }, Cy: { paused: true }, Pat: { paused: false } } }
  - { cancel_holiday: { from: 2027-03-01, until: 2027-03-07, by: Pat }, refused: not_found }
  - { at: 2027-03-03T08:00, expect: { members: { Ana: { missed: 2 }, Ben: { paused: false } } } }
  # Ana's own, longer holiday begins on the same day.
  - pause: { member: Ana, from: 2027-03-04, until: 2027-03-10, by: Pat }
  - book_holiday: { from: 2027-03-04, until: 2027-03-05, by: Pat }
  - cancel_holiday: { from: 2027-03-04, until: 2027-03-05, by: Pat }
  - { at: 2027-03-04T08:00, expect: { members: { Ana: { paused: true }, Ben: { paused: false } } } }
  - pause: { member: Ben, until: 2027-03-04, by: Pat }
  - book_holiday: { from: 2027-03-04, until: 2027-03-07, by: Pat }
  - { at: 2027-03-07T23:00, expect: { members: { Ben: { paused: true, missed: 1 }, Pat: { paused: true } } } }
  - at: 2027-03-08T08:00
    expect: { members: { Ana: { paused: true }, Ben: { paused: false }, Cy: { paused: true }, Pat: { paused: false } } }
---
name: A request for time away later on is booked, however it is agreed to, and a sick day does not answer it
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores: []
start: 2027-03-01T08:00
steps:
  - { request_pause: { member: Ana, from: 2027-03-10, until: 2027-03-08 }, refused: invalid_request }
  - { request_pause: { member: Ana, from: 2027-03-08, until: 2027-03-10 }, expect: { sent: [pause_request/Pat] } }
  - { pause: { member: Ana, until: 2027-03-01, by: Pat }, expect: { sent: [] } }
  - { at: 2027-03-02T08:00, grant_pause: { member: Ana, by: Ana }, refused: not_approver }
  - grant_pause: { member: Ana, by: Pat }
    expect: { members: { Ana: { paused: false } }, sent: [pause_answered/Ana] }
  - { grant_pause: { member: Ana, by: Pat }, refused: no_request }
  - request_pause: { member: Ben, from: 2027-03-08, until: 2027-03-09 }
  - { say: { member: Pat, text: approve }, expect: { members: { Ben: { paused: false } } } }
  - { at: 2027-03-08T00:00, expect: { members: { Ana: { paused: true }, Ben: { paused: true } } } }
  - { at: 2027-03-10T00:00, expect: { members: { Ana: { paused: true }, Ben: { paused: false } } } }
---
name: Calling off a holiday that has begun leaves the absences that it had run into
household: { time_zone: Europe/Berlin }
members:
  - { name: Ana }
  - { name: Ben }
  - { name: Cy, away: { start: 2027-03-03T16:00, repeat: "FREQ=WEEKLY;INTERVAL=2", for: 2d } }
  - { name: Di }
  - { name: Pat, approver: true }
chores: []
start: 2027-03-01T08:00
steps:
  # Ana's ends as it begins, Ben's runs into it, and Cy's and Di's lie inside it.
  - pause: { member: Ana, until: 2027-03-02, by: Pat }
  - pause: { member: Ben, until: 2027-03-04, by: Pat }
  - pause: { member: Di, from: 2027-03-04, until: 2027-03-06, by: Pat }
  - book_holiday: { from: 2027-03-03, until: 2027-03-14, by: Pat }
  - at: 2027-03-04T08:00
    cancel_holiday: { from: 2027-03-03, until: 2027-03-14, by: Pat }
    expect: { members: { Ana: { paused: false }, Ben: { paused: true }, Cy: { paused: true }, Di: { paused: true } } }
  - { at: 2027-03-05T08:00, expect: { members: { Ben: { paused: false }, Cy: { paused: true }, Di: { paused: true } } } }
  - { at: 2027-03-06T08:00, expect: { members: { Cy: { paused: false }, Di: { paused: true } } } }
  - { at: 2027-03-07T08:00, expect: { members: { Di: { paused: false } } } }
  # Ana's own absence ends on the same day, and booking twice is booking once.
  - pause: { member: Ana, until: 2027-03-09, by: Pat }
  - book_holiday: { from: 2027-03-07, until: 2027-03-09, by: Pat }
  - book_holiday: { from: 2027-03-07, until: 2027-03-09, by: Pat }
  - cancel_holiday: { from: 2027-03-07, until: 2027-03-09, by: Pat }
    expect: { members: { Ana: { paused: true }, Ben: { paused: false } } }
  # Ben asks for more days while he is away, and the yes is undone.
  - pause: { member: Ben, until: 2027-03-07, by: Pat }
  - request_pause: { member: Ben, until: 2027-03-12 }
  - grant_pause: { member: Ben, by: Pat }
  - cancel_holiday: { members: [Ben], from: 2027-03-07, until: 2027-03-12, by: Pat }
    expect: { members: { Ben: { paused: true } } }
  - { at: 2027-03-08T08:00, expect: { members: { Ben: { paused: false } } } }
  # Home early: by then any day so far names it, but none to come.
  - book_holiday: { from: 2027-03-08, until: 2027-03-12, by: Pat }
  - { at: 2027-03-10T08:00, cancel_holiday: { from: 2027-03-11, until: 2027-03-12, by: Pat }, refused: not_found }
  - cancel_holiday: { from: 2027-03-10, until: 2027-03-12, by: Pat }
    expect: { members: { Ana: { paused: false }, Pat: { paused: false } } }
---
name: Holidays and claiming hours keep to the clocks when these change
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Bins, assignees: [Ana], due: 2027-03-28T07:00, claims_from: ["18:00"] }
  - { name: Tablets, assignees: [Ana], due: 2027-03-28T08:00, claims_from: ["02:30"] }
start: 2027-03-27T08:00
steps:
  - { at: 2027-03-27T17:59, claim: { chore: Bins, member: Ana }, refused: not_in_claim_window }
  - { at: 2027-03-27T18:00, claim: { chore: Bins, member: Ana } }
  - book_holiday: { members: [Pat], from: 2027-03-28, until: 2027-03-28, by: Pat }
  - { at: 2027-03-28T03:29, claim: { chore: Tablets, member: Ana }, refused: not_in_claim_window }
  - { at: 2027-03-28T03:30, claim: { chore: Tablets, member: Ana } }
  - { at: 2027-03-28T23:59, expect: { members: { Pat: { paused: true } } } }
  - { at: 2027-03-29T00:00, expect: { members: { Pat: { paused: false } } } }
  - book_holiday: { from: 2027-10-31, until: 2027-10-31, by: Pat }
  - { at: 2027-10-31T23:59, expect: { members: { Ana: { paused: true } } } }
  - { at: 2027-11-01T00:00, expect: { members: { Ana: { paused: false } } } }
