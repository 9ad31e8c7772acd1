name: Saying a chore is done claims it and pays nothing yet
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - say: { member: Ana, text: "dishes done" }
    expect:
      shares:
        Wash the dishes/Ana: { state: claimed }
        Feed the cat/Ana: { state: pending }
        Take out the bins/Ben: { state: pending }
        Vacuum the living room/Ben: { state: pending }
      members: { Ana: { points: 0 } }
---
name: A chore can be claimed in the past tense, with an emoji
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - say: { member: Ana, text: "just fed the cat 🐱" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending }
        Feed the cat/Ana: { state: claimed }
        Take out the bins/Ben: { state: pending }
        Vacuum the living room/Ben: { state: pending }
---
name: A slip of the thumb does not stop a claim
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - say: { member: Ben, text: "ive vaccumed the livng room" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending }
        Feed the cat/Ana: { state: pending }
        Take out the bins/Ben: { state: pending }
        Vacuum the living room/Ben: { state: claimed }
---
name: An everyday way of putting it claims the chore
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - say: { member: Ben, text: "bins are out 👍" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending }
        Feed the cat/Ana: { state: pending }
        Take out the bins/Ben: { state: claimed }
        Vacuum the living room/Ben: { state: pending }
---
name: An everyday word for a chore is as good as its name
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - say: { member: Ana, text: "I've done the washing up" }
    expect:
      shares:
        Wash the dishes/Ana: { state: claimed }
        Feed the cat/Ana: { state: pending }
        Take out the bins/Ben: { state: pending }
        Vacuum the living room/Ben: { state: pending }
---
name: One message can claim two chores
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - say: { member: Ana, text: "did the dishes and fed the cat" }
    expect:
      shares:
        Wash the dishes/Ana: { state: claimed }
        Feed the cat/Ana: { state: claimed }
        Take out the bins/Ben: { state: pending }
        Vacuum the living room/Ben: { state: pending }
---
name: A message about one chore done and one not claims only the first
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - say: { member: Ben, text: "took the bins out but haven't vacuumed yet" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending }
        Feed the cat/Ana: { state: pending }
        Take out the bins/Ben: { state: claimed }
        Vacuum the living room/Ben: { state: pending }
---
name: An approver can approve a named claim and leave the others waiting
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - claim: { chore: Wash the dishes, member: Ana }
  - claim: { chore: Take out the bins, member: Ben }
  - say: { member: Pat, text: "approve ana's dishes" }
    expect:
      shares:
        Wash the dishes/Ana: { state: approved }
        Feed the cat/Ana: { state: pending }
        Take out the bins/Ben: { state: claimed }
        Vacuum the living room/Ben: { state: pending }
      members: { Ana: { points: 5 }, Ben: { points: 0 } }
---
name: With one claim waiting, an approver need not name it
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - claim: { chore: Take out the bins, member: Ben }
  - say: { member: Pat, text: "approved 👍" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending }
        Feed the cat/Ana: { state: pending }
        Take out the bins/Ben: { state: approved }
        Vacuum the living room/Ben: { state: pending }
      members: { Ben: { points: 3 } }
---
name: An approver can reject a claim and give a reason
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - claim: { chore: Wash the dishes, member: Ana }
  - claim: { chore: Feed the cat, member: Ana }
  - say: { member: Pat, text: "reject the dishes, pans are still greasy" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending, can_approve: false }
        Feed the cat/Ana: { state: claimed }
        Take out the bins/Ben: { state: pending }
        Vacuum the living room/Ben: { state: pending }
      members: { Ana: { points: 0 } }
---
name: Saying that a claim is not approved rejects it
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - claim: { chore: Vacuum the living room, member: Ben }
  - say: { member: Pat, text: "ben's vacuuming is not approved, needs doing again" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending }
        Feed the cat/Ana: { state: pending }
        Take out the bins/Ben: { state: pending }
        Vacuum the living room/Ben: { state: pending, can_approve: false }
      members: { Ben: { points: 0 } }
---
name: A member can take over someone else's chore by saying so
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - say: { member: Ben, text: "i'll take over the dishes from ana" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending, taken_by: Ben }
        Feed the cat/Ana: { state: pending }
        Take out the bins/Ben: { state: pending }
        Vacuum the living room/Ben: { state: pending }
      members: { Ana: { takeovers: 1 }, Ben: { takeovers: 1 } }
---
name: Offering to do a chore for its owner takes it over without claiming it
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - say: { member: Ana, text: "I'll do the bins for Ben today" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending }
        Feed the cat/Ana: { state: pending }
        Take out the bins/Ben: { state: pending, taken_by: Ana }
        Vacuum the living room/Ben: { state: pending }
      members: { Ana: { takeovers: 1 }, Ben: { takeovers: 1 } }
---
name: A taker who says the chore is done claims it for its owner
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - takeover: { chore: Wash the dishes, member: Ben, from: Ana }
  - say: { member: Ben, text: "dishes are done" }
    expect:
      shares:
        Wash the dishes/Ana: { state: claimed, taken_by: Ben }
        Feed the cat/Ana: { state: pending }
        Take out the bins/Ben: { state: pending }
        Vacuum the living room/Ben: { state: pending }
  - approve: { chore: Wash the dishes, member: Ben, by: Pat }
    expect: { members: { Ana: { points: 5 }, Ben: { points: 0, completed: 1 } } }
---
name: Taking a chore in return is an exchange and is not counted
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - takeover: { chore: Wash the dishes, member: Ben, from: Ana }
  - say: { member: Ana, text: "ill take ben's bins in exchange" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending, taken_by: Ben }
        Feed the cat/Ana: { state: pending }
        Take out the bins/Ben: { state: pending, taken_by: Ana }
        Vacuum the living room/Ben: { state: pending }
      members: { Ana: { takeovers: 1 }, Ben: { takeovers: 1 } }
---
name: A taker can hand a chore back by saying so
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - takeover: { chore: Wash the dishes, member: Ben, from: Ana }
  - say: { member: Ben, text: "sorry cant do the dishes after all, giving them back to ana" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending, taken_by: null }
        Feed the cat/Ana: { state: pending }
        Take out the bins/Ben: { state: pending }
        Vacuum the living room/Ben: { state: pending }
      members: { Ana: { takeovers: 0 }, Ben: { takeovers: 0 } }
---
name: Undo withdraws the claim that was just made
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - say: { member: Ana, text: "washed the dishes" }
    expect: { shares: { Wash the dishes/Ana: { state: claimed } } }
  - say: { member: Ana, text: "oops undo that" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending, can_approve: false }
        Feed the cat/Ana: { state: pending }
        Take out the bins/Ben: { state: pending }
        Vacuum the living room/Ben: { state: pending }
---
name: Undoing a named chore leaves a later claim alone
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - claim: { chore: Wash the dishes, member: Ana }
  - claim: { chore: Feed the cat, member: Ana }
  - say: { member: Ana, text: "undo the dishes pls" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending, can_approve: false }
        Feed the cat/Ana: { state: claimed }
        Take out the bins/Ben: { state: pending }
        Vacuum the living room/Ben: { state: pending }
---
name: An approver can skip a round, with no points and no miss
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - say: { member: Pat, text: "skip the vacuuming this week" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending }
        Feed the cat/Ana: { state: pending }
        Take out the bins/Ben: { state: pending, due: 2027-03-01T20:00 }
        Vacuum the living room/Ben: { state: pending, due: 2027-03-08T17:00 }
      members: { Ben: { points: 0, missed: 0 } }
---
name: An approver can say that someone is away until a given day
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - say: { member: Pat, text: "ana's away until friday" }
    expect:
      shares:
        Wash the dishes/Ana: { state: paused }
        Feed the cat/Ana: { state: paused }
        Take out the bins/Ben: { state: pending }
        Vacuum the living room/Ben: { state: pending }
      members: { Ana: { paused: true }, Pat: { paused: false } }
  - { at: 2027-03-04T12:00, expect: { members: { Ana: { paused: true } } } }
  - { at: 2027-03-06T12:00, expect: { members: { Ana: { paused: false } } } }
---
name: An approver can say that they are away themselves
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - say: { member: Pat, text: "im away till thursday ✈️" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending }
        Feed the cat/Ana: { state: pending }
        Take out the bins/Ben: { state: pending }
        Vacuum the living room/Ben: { state: pending }
      members: { Pat: { paused: true } }
  - { at: 2027-03-03T12:00, expect: { members: { Pat: { paused: true } } } }
  - { at: 2027-03-05T12:00, expect: { members: { Pat: { paused: false } } } }
---
name: Saying a chore is not done claims nothing
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - say: { member: Ana, text: "havent done the dishes yet" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending, taken_by: null, due: 2027-03-01T19:00 }
        Feed the cat/Ana: { state: pending, taken_by: null, due: 2027-03-01T18:00 }
        Take out the bins/Ben: { state: pending, taken_by: null, due: 2027-03-01T20:00 }
        Vacuum the living room/Ben: { state: pending, taken_by: null, due: 2027-03-01T17:00 }
      members:
        { Ana: { points: 0, paused: false }, Ben: { points: 0, paused: false }, Pat: { points: 0, paused: false } }
---
name: Saying a chore was forgotten claims nothing
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - say: { member: Ana, text: "forgot to feed the cat 😬" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending, taken_by: null, due: 2027-03-01T19:00 }
        Feed the cat/Ana: { state: pending, taken_by: null, due: 2027-03-01T18:00 }
        Take out the bins/Ben: { state: pending, taken_by: null, due: 2027-03-01T20:00 }
        Vacuum the living room/Ben: { state: pending, taken_by: null, due: 2027-03-01T17:00 }
      members:
        { Ana: { points: 0, paused: false }, Ben: { points: 0, paused: false }, Pat: { points: 0, paused: false } }
---
name: A promise to do one's own chore claims nothing
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - say: { member: Ben, text: "i'll take the bins out after dinner" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending, taken_by: null, due: 2027-03-01T19:00 }
        Feed the cat/Ana: { state: pending, taken_by: null, due: 2027-03-01T18:00 }
        Take out the bins/Ben: { state: pending, taken_by: null, due: 2027-03-01T20:00 }
        Vacuum the living room/Ben: { state: pending, taken_by: null, due: 2027-03-01T17:00 }
      members:
        { Ana: { points: 0, paused: false }, Ben: { points: 0, paused: false }, Pat: { points: 0, paused: false } }
---
name: Asking whether a chore is done claims nothing
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - say: { member: Ana, text: "is the cat fed?" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending, taken_by: null, due: 2027-03-01T19:00 }
        Feed the cat/Ana: { state: pending, taken_by: null, due: 2027-03-01T18:00 }
        Take out the bins/Ben: { state: pending, taken_by: null, due: 2027-03-01T20:00 }
        Vacuum the living room/Ben: { state: pending, taken_by: null, due: 2027-03-01T17:00 }
      members:
        { Ana: { points: 0, paused: false }, Ben: { points: 0, paused: false }, Pat: { points: 0, paused: false } }
---
name: A question without its question mark is still a question
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - say: { member: Ben, text: "did i take the bins out" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending, taken_by: null, due: 2027-03-01T19:00 }
        Feed the cat/Ana: { state: pending, taken_by: null, due: 2027-03-01T18:00 }
        Take out the bins/Ben: { state: pending, taken_by: null, due: 2027-03-01T20:00 }
        Vacuum the living room/Ben: { state: pending, taken_by: null, due: 2027-03-01T17:00 }
      members:
        { Ana: { points: 0, paused: false }, Ben: { points: 0, paused: false }, Pat: { points: 0, paused: false } }
---
name: A report of someone else's work claims nothing for either of them
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - say: { member: Ben, text: "ana did the dishes" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending, taken_by: null, due: 2027-03-01T19:00 }
        Feed the cat/Ana: { state: pending, taken_by: null, due: 2027-03-01T18:00 }
        Take out the bins/Ben: { state: pending, taken_by: null, due: 2027-03-01T20:00 }
        Vacuum the living room/Ben: { state: pending, taken_by: null, due: 2027-03-01T17:00 }
      members:
        { Ana: { points: 0, paused: false }, Ben: { points: 0, paused: false }, Pat: { points: 0, paused: false } }
---
name: Small talk that mentions a chore's subject changes nothing
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - say: { member: Ana, text: "the cat is asleep on my homework lol" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending, taken_by: null, due: 2027-03-01T19:00 }
        Feed the cat/Ana: { state: pending, taken_by: null, due: 2027-03-01T18:00 }
        Take out the bins/Ben: { state: pending, taken_by: null, due: 2027-03-01T20:00 }
        Vacuum the living room/Ben: { state: pending, taken_by: null, due: 2027-03-01T17:00 }
      members:
        { Ana: { points: 0, paused: false }, Ben: { points: 0, paused: false }, Pat: { points: 0, paused: false } }
---
name: Someone who is no approver cannot approve by message
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - claim: { chore: Wash the dishes, member: Ana }
  - say: { member: Ben, text: "approve ana's dishes" }
    expect:
      shares:
        Wash the dishes/Ana: { state: claimed, taken_by: null, due: 2027-03-01T19:00 }
        Feed the cat/Ana: { state: pending, taken_by: null, due: 2027-03-01T18:00 }
        Take out the bins/Ben: { state: pending, taken_by: null, due: 2027-03-01T20:00 }
        Vacuum the living room/Ben: { state: pending, taken_by: null, due: 2027-03-01T17:00 }
      members:
        { Ana: { points: 0, paused: false }, Ben: { points: 0, paused: false }, Pat: { points: 0, paused: false } }
---
name: Someone who is no approver cannot skip their chore by message
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - say: { member: Ben, text: "skip the vacuuming this week" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending, taken_by: null, due: 2027-03-01T19:00 }
        Feed the cat/Ana: { state: pending, taken_by: null, due: 2027-03-01T18:00 }
        Take out the bins/Ben: { state: pending, taken_by: null, due: 2027-03-01T20:00 }
        Vacuum the living room/Ben: { state: pending, taken_by: null, due: 2027-03-01T17:00 }
      members:
        { Ana: { points: 0, paused: false }, Ben: { points: 0, paused: false }, Pat: { points: 0, paused: false } }
---
name: An approver who says to wait has neither approved nor rejected
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - claim: { chore: Wash the dishes, member: Ana }
  - say: { member: Pat, text: "don't approve the dishes yet, i'll check when i'm home" }
    expect:
      shares:
        Wash the dishes/Ana: { state: claimed, taken_by: null, due: 2027-03-01T19:00 }
        Feed the cat/Ana: { state: pending, taken_by: null, due: 2027-03-01T18:00 }
        Take out the bins/Ben: { state: pending, taken_by: null, due: 2027-03-01T20:00 }
        Vacuum the living room/Ben: { state: pending, taken_by: null, due: 2027-03-01T17:00 }
      members:
        { Ana: { points: 0, paused: false }, Ben: { points: 0, paused: false }, Pat: { points: 0, paused: false } }
---
name: Asking someone else to take a chore is no takeover
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - say: { member: Ana, text: "can ben take the dishes tonight?" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending, taken_by: null, due: 2027-03-01T19:00 }
        Feed the cat/Ana: { state: pending, taken_by: null, due: 2027-03-01T18:00 }
        Take out the bins/Ben: { state: pending, taken_by: null, due: 2027-03-01T20:00 }
        Vacuum the living room/Ben: { state: pending, taken_by: null, due: 2027-03-01T17:00 }
      members:
        { Ana: { points: 0, paused: false }, Ben: { points: 0, paused: false }, Pat: { points: 0, paused: false } }
---
name: A fuller name picks out one of two similar chores
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
  - { name: Feed the fish, points: 1, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T10:00
steps:
  - say: { member: Ana, text: "fed the fish" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending }
        Feed the cat/Ana: { state: pending }
        Take out the bins/Ben: { state: pending }
        Vacuum the living room/Ben: { state: pending }
        Feed the fish/Ana: { state: claimed }
---
name: A name that fits two chores claims neither
household: { time_zone: Europe/London }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Wash the dishes, points: 5, assignees: [Ana], due: 2027-03-01T19:00, repeat: FREQ=DAILY }
  - { name: Feed the cat, points: 2, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Take out the bins, points: 3, assignees: [Ben], due: 2027-03-01T20:00, repeat: FREQ=WEEKLY }
  - { name: Vacuum the living room, points: 8, assignees: [Ben], due: 2027-03-01T17:00, repeat: FREQ=WEEKLY }
  - { name: Clean the upstairs bathroom, points: 6, assignees: [Ana], due: 2027-03-06T12:00, repeat: FREQ=WEEKLY }
  - { name: Clean the downstairs bathroom, points: 4, assignees: [Ana], due: 2027-03-06T12:00, repeat: FREQ=WEEKLY }
start: 2027-03-01T10:00
steps:
  - say: { member: Ana, text: "cleaned the bathroom" }
    expect:
      shares:
        Wash the dishes/Ana: { state: pending, taken_by: null, due: 2027-03-01T19:00 }
        Feed the cat/Ana: { state: pending, taken_by: null, due: 2027-03-01T18:00 }
        Take out the bins/Ben: { state: pending, taken_by: null, due: 2027-03-01T20:00 }
        Vacuum the living room/Ben: { state: pending, taken_by: null, due: 2027-03-01T17:00 }
        Clean the upstairs bathroom/Ana: { state: pending, taken_by: null, due: 2027-03-06T12:00 }
        Clean the downstairs bathroom/Ana: { state: pending, taken_by: null, due: 2027-03-06T12:00 }
      members:
        { Ana: { points: 0, paused: false }, Ben: { points: 0, paused: false }, Pat: { points: 0, paused: false } }
