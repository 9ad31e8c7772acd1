name: Someone handed the turn late is spared, and whoever had it at the due time is not
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Bins, criteria: rotation, assignees: [Ana, Ben, Cy], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
  - { name: Post, criteria: rotation, assignees: [Ana, Ben, Cy], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T19:00
    set_turn: { chore: Bins, member: Ben, by: Pat }
    expect:
      shares:
        Bins/Ana: { stored_state: pending }
        Bins/Ben: { state: overdue }
  - set_turn: { chore: Post, member: Ben, by: Pat }
  - set_turn: { chore: Post, member: Ana, by: Pat }
  - at: 2027-03-02T00:00
    expect:
      shares:
        Bins/Ana: { missed: 0 }
        Bins/Ben: { missed: 0 }
        Post/Ana: { missed: 1 }
---
name: A spared share is no miss even when its round is skipped as missed
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Bins, criteria: rotation, assignees: [Ana, Ben, Cy], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T19:00
    remove_member: { member: Ana, by: Pat }
    expect:
      chores: { Bins: { turn: Ben } }
      shares: { Bins/Ben: { state: overdue } }
  - skip: { chore: Bins, mark_as_missed: true, by: Pat }
    expect:
      members: { Ben: { missed: 0 } }
---
name: Revoking a stand-in gives the turn back to the member who was away
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Bins, criteria: rotation, assignees: [Ana, Ben, Cy], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - pause: { member: Ana, by: Pat }
  - complete: { chore: Bins, member: Ben, by: Pat }
    expect:
      chores: { Bins: { turn: Cy } }
  - revoke: { chore: Bins, member: Ben, by: Pat }
    expect:
      chores: { Bins: { turn: Ben } }
  - resume: { member: Ana, by: Pat }
    expect:
      chores: { Bins: { turn: Ana } }
---
name: With everyone away the turn stays on the mark and nobody misses it
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Bins, criteria: rotation, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - set_turn: { chore: Bins, member: Ben, by: Pat }
  - pause: { member: Ana, by: Pat }
  - pause: { member: Ben, by: Pat }
    expect:
      chores: { Bins: { turn: Ben } }
  - at: 2027-03-03T08:00
    expect:
      chores: { Bins: { turn: Ben } }
      shares: { Bins/Ben: { due: 2027-03-03T18:00, missed: 0 } }
---
name: A claim that is thrown away still passes a turn that passes at the reset
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Bins, criteria: rotation, assignees: [Ana, Ben, Cy], due: 2027-03-01T18:00, repeat: FREQ=DAILY, rotation_advance: on_reset, pending_claim: clear }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Bins, member: Ana }
  - set_turn: { chore: Bins, member: Cy, by: Pat }
  - at: 2027-03-02T00:00
    expect:
      chores: { Bins: { turn: Ben, waiting: 0 } }
      shares: { Bins/Ana: { streak: 0 } }
---
name: Putting a rotation in a new order leaves the turn and changes who is next
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Bins, criteria: rotation, assignees: [Ana, Ben, Cy], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - edit: { chore: Bins, assignees: [Ben, Ana, Cy], by: Pat }
    expect:
      chores: { Bins: { turn: Ana } }
  - complete: { chore: Bins, member: Ana, by: Pat }
    expect:
      chores: { Bins: { turn: Cy } }
---
name: An excused member may not take a turn that has gone to someone else
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Bins, criteria: rotation, assignees: [Ana, Ben, Cy], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - pause: { member: Ana, until: 2027-03-01T19:00, by: Pat }
  - at: 2027-03-01T19:00
    claim: { chore: Bins, member: Ana }
    refused: not_your_turn
    expect:
      chores: { Bins: { turn: Ben } }
      shares: { Bins/Ben: { state: overdue } }
---
name: A late claim made just before the next time holds its round until midnight
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Cat, assignees: [Ana], due: 2027-03-01T08:00, repeat: FREQ=DAILY }
start: 2027-03-01T06:00
steps:
  - at: 2027-03-02T07:00
    claim: { chore: Cat, member: Ana }
  - at: 2027-03-02T23:59
    expect:
      shares: { Cat/Ana: { state: claimed, due: 2027-03-01T08:00 } }
  - at: 2027-03-03T00:00
    expect:
      shares: { Cat/Ana: { state: pending, due: 2027-03-03T08:00, can_approve: true } }
