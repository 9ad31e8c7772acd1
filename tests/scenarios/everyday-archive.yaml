name: An archived chore misses nothing, sends nothing, and comes back with its streak and no backlog
household: { time_zone: Europe/Berlin, missed_penalty: 2 }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - name: Dishes
    assignees: [Ana]
    due: 2027-03-01T18:00
    repeat: FREQ=DAILY
    overdue: clear_and_mark_missed
    remind_before: 1h
start: 2027-03-01T08:00
steps:
  - complete: { chore: Dishes, member: Ana, by: Pat }
  - at: 2027-03-02T08:00
  - edit: { chore: Dishes, archived: true, by: Ana }
    refused: not_approver
  - edit: { chore: Dishes, archived: true, by: Pat }
    expect: { shares: { Dishes/Ana: { can_claim: false, claim_error: chore_archived } } }
  - complete: { chore: Dishes, member: Ana, by: Pat }
    refused: chore_archived
  - skip: { chore: Dishes, by: Pat, mark_as_missed: true }
    refused: chore_archived
  - at: 2027-03-20T12:00
    expect: { sent: [], members: { Ana: { missed: 0, points: 0 } } }
  - edit: { chore: Dishes, archived: false, by: Pat }
    expect: { sent: [], shares: { Dishes/Ana: { state: pending, due: 2027-03-20T18:00, streak: 1, missed: 0 } } }
  - at: 2027-03-20T17:00
    expect: { sent: [reminder/Ana] }
---
name: Archiving and bringing back on one day neither pays twice nor moves anything
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Dishes, member: Ana, by: Pat }
  - edit: { chore: Dishes, archived: true, by: Pat }
  - edit: { chore: Dishes, archived: false, by: Pat }
    expect:
      shares:
        Dishes/Ana: { state: approved, claim_error: already_approved }
        Dishes/Ben: { state: pending, due: 2027-03-01T18:00 }
---
name: What was late is late no longer, and a claim that waits can still be approved
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Filter, points: 4, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=MONTHLY }
  - { name: Parcel, assignees: [Ben], due: 2027-03-01T18:00, reset: manual }
  - { name: Plants, assignees: [Ben], due: 2027-03-01T18:00, repeat_after: 3d }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-02T08:00
    claim: { chore: Filter, member: Ana }
  - edit: { chore: Filter, archived: true, by: Pat }
    expect: { shares: { Filter/Ben: { stored_state: pending } } }
  - edit: { chore: Parcel, archived: true, by: Pat }
  - edit: { chore: Plants, archived: true, by: Pat }
  - approve: { chore: Filter, member: Ana, by: Pat }
    expect: { members: { Ana: { points: 4 } } }
  - at: 2027-03-12T08:00
  - edit: { chore: Filter, archived: false, by: Pat }
  - edit: { chore: Parcel, archived: false, by: Pat }
  - edit: { chore: Plants, archived: false, by: Pat }
    expect:
      members: { Ben: { missed: 0 } }
      shares:
        Filter/Ana: { state: pending, due: 2027-04-01T18:00 }
        Filter/Ben: { state: pending, due: 2027-04-01T18:00 }
        Parcel/Ben: { state: pending, due: null }
        Plants/Ben: { state: pending, due: 2027-03-13T18:00 }
---
name: A calendar rota comes back in its place, and nothing raises an archived chore
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - name: Bins
    criteria: rotation
    rotation_pick: calendar
    assignees: [Ana, Ben, Cy]
    due: 2027-03-01T18:00
    repeat: FREQ=WEEKLY
    archived: true
  - { name: Hang up, assignees: [Ana], on_demand: true, archived: true }
  - { name: Wash, assignees: [Ana], then: Hang up }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-10T08:00
    claim: { chore: Wash, member: Ana }
  - edit: { chore: Hang up, archived: false, by: Pat }
  - edit: { chore: Bins, archived: false, by: Pat }
    expect:
      chores: { Bins: { turn: Cy } }
      shares: { Bins/Cy: { due: 2027-03-15T18:00 }, Hang up/Ana: { due: null } }
