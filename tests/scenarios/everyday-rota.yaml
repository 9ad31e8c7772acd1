name: Three jobs that go round three flatmates stay one each, whatever happens
household: { time_zone: Europe/Berlin, approvals: false }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Bath, assignees: [Ana, Ben, Cy], criteria: rotation, rotation_pick: calendar, due: 2027-03-07, repeat: FREQ=WEEKLY }
  - { name: Bins, assignees: [Ben, Cy, Ana], criteria: rotation, rotation_pick: calendar, due: 2027-03-07, repeat: FREQ=WEEKLY, overdue: clear_and_mark_missed }
  - { name: Floor, assignees: [Cy, Ana, Ben], criteria: rotation, rotation_pick: calendar, due: 2027-03-07, repeat: FREQ=WEEKLY, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - set_turn: { chore: Floor, member: Ana, by: Pat }
  - claim: { chore: Floor, member: Ana }
    expect: { chores: { Bath: { turn: Ana }, Bins: { turn: Ben }, Floor: { turn: Ana } } }
  # Ben missed the bins, and Ana's bath waits for her.
  - at: 2027-03-08T09:00
    expect: { chores: { Bath: { turn: Ana }, Bins: { turn: Cy }, Floor: { turn: Ana } } }
  - takeover: { chore: Floor, member: Ben, from: Ana }
  - claim: { chore: Floor, member: Ben }
  - pause: { member: Cy, by: Pat, until: 2027-03-14 }
    expect: { chores: { Bins: { turn: Ana } } }
  - claim: { chore: Bins, member: Ana }
  # Done in the third week, so the second's turn is gone.
  - at: 2027-03-16T09:00
    claim: { chore: Bath, member: Ana }
    expect: { chores: { Bath: { turn: Cy }, Bins: { turn: Ana }, Floor: { turn: Ben } } }
---
name: A rota is counted from its start, not from when it was set up
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Bins, assignees: [Ana, Ben, Cy], criteria: rotation, due: 2027-02-01, repeat: FREQ=WEEKLY }
start: 2027-03-01T08:00
steps:
  # 1 March is the fifth Monday, number 4.
  - edit: { chore: Bins, by: Pat, rotation_pick: calendar }
    expect: { chores: { Bins: { turn: Ben } } }
  - skip: { chore: Bins, by: Pat }
    expect: { chores: { Bins: { turn: Cy } } }
  - reset: { chore: Bins, by: Pat }
    expect: { chores: { Bins: { turn: Cy } } }
  - edit: { chore: Bins, by: Pat, assignees: [Ben, Ana] }
    expect: { chores: { Bins: { turn: Ana } } }
  - edit: { chore: Bins, by: Pat, repeat: null }
    refused: invalid_chore
  - edit: { chore: Bins, by: Pat, due: 2001-01-01, repeat: FREQ=DAILY }
    refused: invalid_chore
