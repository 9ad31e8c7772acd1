# In Berlin the clocks go forward on 28 March 2027 and back on 31 October, both Sundays.
name: The evening before begins at 18:00 on the clock, however long the night is
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }]
chores:
  - { name: Spring, assignees: [Ana], due: 2027-03-28T07:00, claims_from: ["18:00"] }
  - { name: Autumn, assignees: [Ana], due: 2027-10-31T07:00, claims_from: ["18:00"] }
  - { name: Same evening, assignees: [Ana], due: 2027-10-31, claims_from: ["18:00"] }
start: 2027-03-27T08:00
steps:
  - { at: 2027-03-27T17:59, claim: { chore: Spring, member: Ana }, refused: not_in_claim_window }
  - { at: 2027-03-27T18:00, claim: { chore: Spring, member: Ana } }
  - { at: 2027-10-30T17:59, claim: { chore: Autumn, member: Ana }, refused: not_in_claim_window }
  - { at: 2027-10-30T18:00, claim: { chore: Autumn, member: Ana } }
  - { at: 2027-10-31T17:59, claim: { chore: Same evening, member: Ana }, refused: not_in_claim_window }
  - { at: 2027-10-31T18:00, claim: { chore: Same evening, member: Ana } }
---
name: A twice-daily chore opens at midnight and at its halfway time when the clocks change
household: { time_zone: Europe/Berlin, approvals: false }
members: [{ name: Ana }]
chores:
  - { name: Cat, assignees: [Ana], due: 2027-03-27T08:00, repeat: "FREQ=DAILY;BYHOUR=8,20", overdue: clear_and_mark_missed, due_day_only: true, claims_from: ["14:00"] }
start: 2027-03-27T21:00
steps:
  - { at: 2027-03-27T23:59, claim: { chore: Cat, member: Ana }, refused: not_in_claim_window }
  - { at: 2027-03-28T00:00, claim: { chore: Cat, member: Ana } }
  - { at: 2027-03-28T13:59, claim: { chore: Cat, member: Ana }, refused: not_in_claim_window }
  - { at: 2027-03-28T14:00, claim: { chore: Cat, member: Ana } }
  - { at: 2027-10-30T23:59, claim: { chore: Cat, member: Ana }, refused: not_in_claim_window }
  - { at: 2027-10-31T00:00, claim: { chore: Cat, member: Ana } }
---
name: Whoever is handed three times a week with two days left misses nothing
household: { time_zone: Europe/Berlin, approvals: false }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dog, assignees: [Ana], cover: Ben, times: 3, max_per_day: 1, due: 2027-03-07, repeat: FREQ=WEEKLY, overdue: clear_and_mark_missed }
  - { name: Plants, assignees: [Ben], criteria: shared, times: 3, max_per_day: 1, due: 2027-03-07, repeat: FREQ=WEEKLY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - { at: 2027-03-06T08:00, pause: { member: Ana, by: Pat }, expect: { shares: { Dog/Ana: { taken_by: Ben } } } }
  - claim: { chore: Dog, member: Ben, for: Ana }
  - edit: { chore: Plants, assignees: [Ben, Cy], by: Pat }
  - add_chore: { name: Piano, assignees: [Cy], times: 3, max_per_day: 1, due: 2027-03-07, repeat: FREQ=WEEKLY, overdue: clear_and_mark_missed, by: Pat }
  # Only Ben's plants had a whole week.
  - at: 2027-03-08T00:00
    expect: { members: { Ana: { missed: 0 }, Ben: { missed: 1 }, Cy: { missed: 0 } }, shares: { Plants/Ben: { missed: 1 } } }
  # So have they all now.
  - at: 2027-03-15T00:00
    expect: { members: { Ana: { missed: 0 }, Ben: { missed: 3 }, Cy: { missed: 2 } } }
---
name: A run of misses pays for as many fives as forgiving leaves in it
household: { time_zone: Europe/Berlin, missed_penalty: 3 }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Cat, points: 0, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  # Eleven misses, a day done, and five more.
  - { at: 2027-03-12T08:00, complete: { chore: Cat, member: Ana, by: Pat } }
  - { at: 2027-03-18T08:00, expect: { members: { Ana: { points: -9, missed: 16 } } } }
  - { forgive: { from: 2027-03-01, until: 2027-03-01, by: Pat }, expect: { members: { Ana: { points: -9 } } } }
  - { forgive: { from: 2027-03-03, until: 2027-03-05, by: Pat }, expect: { members: { Ana: { points: -6, missed: 12 } } } }
  - { forgive: { from: 2027-03-06, until: 2027-03-08, by: Pat }, expect: { members: { Ana: { points: -3, missed: 9 } } } }
  # The day on which a penalty was charged has nothing more to pay back.
  - { forgive: { from: 2027-03-10, until: 2027-03-10, by: Pat }, expect: { members: { Ana: { points: -3, missed: 8 } } } }
  - { forgive: { from: 2027-03-13, until: 2027-03-13, by: Pat }, expect: { members: { Ana: { points: 0, missed: 7 } } } }
---
name: A claim from the evening before that is turned down later is a miss on its due day
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Bins, assignees: [Ana], due: 2027-03-04T07:00, repeat: FREQ=WEEKLY, overdue: clear_and_mark_missed }
start: 2027-03-03T19:00
steps:
  - claim: { chore: Bins, member: Ana }
  - { at: 2027-03-05T08:00, disapprove: { chore: Bins, member: Ana, by: Pat }, expect: { members: { Ana: { missed: 1 } } } }
  - { forgive: { from: 2027-03-03, until: 2027-03-03, by: Pat }, expect: { members: { Ana: { missed: 1 } } } }
  - { forgive: { from: 2027-03-04, until: 2027-03-04, by: Pat }, expect: { members: { Ana: { missed: 0 } } } }
---
name: A day with nothing late is judged by when the work was done, not by when it was logged
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Di }, { name: Ed }, { name: Flo }, { name: Pat, approver: true }]
chores:
  - { name: Teeth, assignees: [Ana, Ben, Cy, Di, Ed, Flo], due: 2027-03-01T09:00 }
  - { name: Own, assignees: [Ana, Ben, Cy, Di], due: 2027-03-01T18:00 }
  - { name: Either, assignees: [Ed, Flo], criteria: shared_first, due: 2027-03-01T18:00 }
goals:
  - { name: Punctual, metric: good_days, threshold: 5, good_day: { none_late: true } }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Teeth, member: Ana, by: Pat }
  - complete: { chore: Teeth, member: Ben, by: Pat }
  - complete: { chore: Teeth, member: Cy, by: Pat }
  - complete: { chore: Teeth, member: Di, by: Pat }
  - complete: { chore: Teeth, member: Ed, by: Pat }
  - complete: { chore: Teeth, member: Flo, by: Pat }
  - { at: 2027-03-01T21:00, stand_in: { chore: Own, member: Ana, for: Cy, made_at: 2027-03-01T17:00, by: Pat } }
  - { at: 2027-03-02T08:00, complete: { chore: Own, member: Ana, made_at: 2027-03-01T17:00, by: Pat } }
  - complete: { chore: Own, member: Ben, made_at: 2027-03-01T19:00, by: Pat }
  - stand_in: { chore: Own, member: Ana, for: Di, made_at: 2027-03-01T17:00, by: Pat }
  - complete: { chore: Either, member: Ed, made_at: 2027-03-01T17:00, by: Pat }
  - at: 2027-03-03T08:00
    expect:
      goals:
        Punctual/Ana: { progress: 1 }
        Punctual/Ben: { progress: 0 }
        Punctual/Cy: { progress: 1 }
        Punctual/Di: { progress: 1 }
        Punctual/Ed: { progress: 1 }
        Punctual/Flo: { progress: 1 }
---
name: Taking back a "not yet" gives the share back to a taker who has gone away since
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Cat, member: Ben, from: Ana }
  - claim: { chore: Cat, member: Ben, for: Ana }
  - pause: { member: Ben, by: Pat }
  - disapprove: { chore: Cat, member: Ben, by: Pat }
    expect: { shares: { Cat/Ana: { taken_by: null } }, members: { Ben: { takeovers: 0 } } }
  - take_back: { chore: Cat, by: Pat }
    expect: { shares: { Cat/Ana: { taken_by: Ben, state: claimed } }, members: { Ben: { takeovers: 1 } } }
  - { approve: { chore: Cat, member: Ben, by: Pat }, expect: { members: { Ana: { points: 2 }, Ben: { completed: 1 } } } }
---
name: In chat, undo takes an approval back for ten minutes, and revokes it after that
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Laundry, points: 1, assignees: [Ana], auto_approve: true }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Dishes, member: Ana }
  - { say: { member: Pat, text: "approve Ana's dishes" }, expect: { members: { Ana: { points: 2 } } } }
  - say: { member: Pat, text: undo }
    expect: { shares: { Dishes/Ana: { state: claimed } }, members: { Ana: { points: 0 } } }
  - say: { member: Pat, text: "approve Ana's dishes" }
  - at: 2027-03-01T08:30
    say: { member: Pat, text: undo }
    expect: { shares: { Dishes/Ana: { state: pending } }, members: { Ana: { points: 0 } } }
  # A member's own tick, which nobody had to check.
  - { say: { member: Ana, text: laundry done }, expect: { members: { Ana: { points: 1 } } } }
  - { say: { member: Ana, text: undo }, expect: { members: { Ana: { points: 0 } } } }
  - say: { member: Ana, text: laundry done }
  - { at: 2027-03-01T09:00, say: { member: Ana, text: undo }, expect: { members: { Ana: { points: 1 } } } }
