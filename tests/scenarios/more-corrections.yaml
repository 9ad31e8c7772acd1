name: Revoking a second claim brings back the run of misses that it ended
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dog, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, reset: at_midnight_multi, overdue: clear_and_mark_missed }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Dog, member: Ana }
  - at: 2027-03-02T09:00
    complete: { chore: Dog, member: Ana, by: Pat }
  - disapprove: { chore: Dog, member: Ana, by: Pat }
    expect:
      shares: { Dog/Ana: { missed_streak: 1 } }
  - complete: { chore: Dog, member: Ana, by: Pat }
    expect:
      shares: { Dog/Ana: { missed_streak: 0 } }
  - revoke: { chore: Dog, member: Ana, by: Pat }
    expect:
      shares: { Dog/Ana: { missed_streak: 1, state: approved } }
---
name: Of two approved claims in a round, only the first holds the streak
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dog, points: 2, assignees: [Ana], reset: at_midnight_multi }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Dog, member: Ana, by: Pat }
  - at: 2027-03-01T09:00
    complete: { chore: Dog, member: Ana, by: Pat }
  - revoke: { chore: Dog, member: Ana, by: Pat }
    expect:
      shares: { Dog/Ana: { streak: 1, last_completed: 2027-03-01T08:00 } }
  - revoke: { chore: Dog, member: Ana, by: Pat }
    expect:
      shares: { Dog/Ana: { streak: 0, last_completed: null, state: pending } }
      members: { Ana: { points: 0, completed: 0 } }
---
name: A shared round that comes back still holds the others' approvals
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Garden, points: 3, criteria: shared, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY, reset: upon_completion }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Garden, member: Ana, by: Pat }
  - complete: { chore: Garden, member: Ben, by: Pat }
    expect:
      shares: { Garden/Ana: { state: pending, due: 2027-03-02T18:00 } }
  - revoke: { chore: Garden, member: Ben, by: Pat }
    expect:
      shares:
        Garden/Ana: { state: approved, due: 2027-03-01T18:00, streak: 1 }
        Garden/Ben: { state: pending, streak: 0 }
  - complete: { chore: Garden, member: Ben, by: Pat }
    expect:
      shares: { Garden/Ben: { due: 2027-03-02T18:00, streak: 1 } }
      members:
        Ana: { points: 3 }
        Ben: { points: 3 }
---
name: Revoking an earlier approval than the one that closed the round leaves it closed
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Garden, criteria: shared, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY, reset: upon_completion }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Garden, member: Ana, by: Pat }
  - complete: { chore: Garden, member: Ben, by: Pat }
  - revoke: { chore: Garden, member: Ana, by: Pat }
    expect:
      shares: { Garden/Ana: { due: 2027-03-02T18:00, streak: 1 } }
  - revoke: { chore: Garden, member: Ben, by: Pat }
    expect:
      shares: { Garden/Ben: { due: 2027-03-02T18:00, streak: 1 } }
---
name: A refused command does not stop a round from coming back
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Bins, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, reset: upon_completion }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Bins, member: Ana, by: Pat }
  - approve: { chore: Bins, member: Ana, by: Pat }
    refused: no_claim
  - revoke: { chore: Bins, member: Ana, by: Pat }
    expect:
      shares: { Bins/Ana: { due: 2027-03-01T18:00 } }
---
name: A round that comes back takes back the turn that its close passed
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Bins, criteria: rotation, rotation_advance: on_reset, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY, reset: upon_completion }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Bins, member: Ana, by: Pat }
    expect:
      chores: { Bins: { turn: Ben } }
  - at: 2027-03-01T19:00
    revoke: { chore: Bins, member: Ana, by: Pat }
    expect:
      chores: { Bins: { turn: Ana } }
      shares:
        Bins/Ana: { state: overdue }
        Bins/Ben: { state: pending }
---
name: Revoking a carried claim leaves the streak and the turn
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Bins, points: 1, criteria: rotation, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Bins, member: Ana }
  - at: 2027-03-02T08:00
    approve: { chore: Bins, member: Ana, by: Pat }
  - revoke: { chore: Bins, member: Ana, by: Pat }
    expect:
      chores: { Bins: { turn: Ben } }
      shares: { Bins/Ana: { streak: 1, last_completed: null } }
      members: { Ana: { points: 0 } }
---
name: A skip carries a waiting claim even where midnight would approve it
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Bins, points: 1, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, pending_claim: auto_approve }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Bins, member: Ana }
  - skip: { chore: Bins, by: Pat }
    expect:
      chores: { Bins: { waiting: 1 } }
      shares: { Bins/Ana: { state: pending, streak: 1 } }
  - at: 2027-03-04T08:00
    expect:
      chores: { Bins: { waiting: 1 } }
      members: { Ana: { points: 0 } }
---
name: A round that loses its due time ends at the next midnight
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Desk, assignees: [Ana], due: 2027-03-09T18:00, reset: at_midnight_once }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Desk, member: Ana }
  - at: 2027-03-03T10:00
    set_due: { chore: Desk, due: null, by: Pat }
    expect:
      shares: { Desk/Ana: { state: claimed, due: null } }
  - at: 2027-03-04T00:00
    expect:
      shares: { Desk/Ana: { state: pending, can_approve: true } }
---
name: A change to one member's schedule leaves the others overdue
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Room, assignees: [Ana, Ben], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T19:00
    edit: { chore: Room, schedules: { Ben: { due: 2027-03-01T20:00, repeat: FREQ=DAILY } }, by: Pat }
    expect:
      shares:
        Room/Ana: { state: overdue }
        Room/Ben: { state: due, due: 2027-03-01T20:00 }
---
name: Of several reasons to refuse a claim, the first in the list is given
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Bins, criteria: rotation, assignees: [Ana, Ben, Cy], due: 2027-03-01T18:00, repeat: FREQ=DAILY, claim_window_hours: 2 }
start: 2027-03-01T08:00
steps:
  - expect:
      shares:
        Bins/Ana: { claim_error: not_in_claim_window }
        Bins/Ben: { claim_error: not_your_turn }
  - complete: { chore: Bins, member: Ana, by: Pat }
    expect:
      shares:
        Bins/Ana: { claim_error: already_approved }
        Bins/Ben: { claim_error: completed_by_other }
        Bins/Cy: { claim_error: not_your_turn }
  - pause: { member: Ana, by: Pat }
    expect:
      shares: { Bins/Ana: { claim_error: paused, state: approved } }
  - claim: { chore: Bins, member: Pat }
    refused: not_assigned
