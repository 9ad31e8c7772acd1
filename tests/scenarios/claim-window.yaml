name: A chore cannot be claimed until its window opens
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Put the bins out, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, claim_window_hours: 2 }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T15:59
    claim: { chore: Put the bins out, member: Ana }
    refused: not_in_claim_window
    expect:
      shares: { Put the bins out/Ana: { state: pending, can_claim: false, claim_error: not_in_claim_window } }
  - at: 2027-03-01T16:00
    expect:
      shares: { Put the bins out/Ana: { can_claim: true, claim_error: null } }
  - claim: { chore: Put the bins out, member: Ana }
    expect:
      shares: { Put the bins out/Ana: { state: claimed } }
  - at: 2027-03-02T00:00
    expect:
      shares: { Put the bins out/Ana: { claim_error: not_in_claim_window, can_approve: true } }
---
name: Without a window or without a due time a chore can be claimed at any time
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Clean the windows, assignees: [Ana], due: 2027-03-28T18:00, claim_window_hours: 0 }
  - { name: Make the bed, assignees: [Ana], claim_window_hours: 2 }
start: 2027-03-01T08:00
steps:
  - expect:
      shares: { Clean the windows/Ana: { can_claim: true }, Make the bed/Ana: { can_claim: true } }
  - claim: { chore: Clean the windows, member: Ana }
    expect:
      shares: { Clean the windows/Ana: { state: claimed } }
  - claim: { chore: Make the bed, member: Ana }
    expect:
      shares: { Make the bed/Ana: { state: claimed } }
---
name: The claim window stays open after the due time
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Put the bins out, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, claim_window_hours: 2 }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T15:00
    claim: { chore: Put the bins out, member: Ana }
    refused: not_in_claim_window
  - at: 2027-03-01T23:00
    expect:
      shares: { Put the bins out/Ana: { state: overdue, can_claim: true } }
  - claim: { chore: Put the bins out, member: Ana }
    expect:
      shares: { Put the bins out/Ana: { state: claimed } }
---
name: A chore closed to late claims refuses them from the due time on
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - {
      name: Pack school bag,
      points: 2,
      assignees: [Ana, Ben],
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      late_claims: false,
      overdue: clear_and_mark_missed,
    }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T17:59:59
    claim: { chore: Pack school bag, member: Ana }
  - at: 2027-03-01T18:00
    claim: { chore: Pack school bag, member: Ben }
    refused: too_late
    expect:
      shares:
        Pack school bag/Ben: { state: overdue, claim_error: too_late }
        Pack school bag/Ana: { claim_error: pending_claim }
  - at: 2027-03-01T20:00
    approve: { chore: Pack school bag, member: Ana, by: Pat }
    expect:
      members: { Ana: { points: 2 } }
  - at: 2027-03-02T00:00
    expect:
      shares: { Pack school bag/Ben: { missed: 1, can_claim: true }, Pack school bag/Ana: { missed: 0 } }
---
name: An approver can mark a chore done outside its claiming hours
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - {
      name: Pack school bag,
      points: 2,
      assignees: [Ana, Ben],
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      claim_window_hours: 2,
      late_claims: false,
      overdue: clear_and_mark_missed,
    }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Pack school bag, member: Ana }
    refused: not_in_claim_window
  - complete: { chore: Pack school bag, member: Ana, by: Pat }
    expect:
      shares: { Pack school bag/Ana: { state: approved, claim_error: already_approved } }
      members: { Ana: { points: 2 } }
  - at: 2027-03-01T19:00
    claim: { chore: Pack school bag, member: Ben }
    refused: too_late
  - complete: { chore: Pack school bag, member: Ben, by: Pat }
    expect:
      shares: { Pack school bag/Ben: { state: approved } }
      members: { Ben: { points: 2 } }
  - complete: { chore: Pack school bag, member: Ben, by: Pat }
    refused: already_approved
---
name: After a manual reset the window follows the new due time
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - {
      name: Put the bins out,
      assignees: [Ana],
      due: 2027-03-01T18:00,
      repeat: FREQ=WEEKLY,
      reset: manual,
      claim_window_hours: 2,
    }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Put the bins out, member: Ana }
    refused: not_in_claim_window
  - at: 2027-03-01T16:30
    claim: { chore: Put the bins out, member: Ana }
  - approve: { chore: Put the bins out, member: Ana, by: Pat }
  - at: 2027-03-03T09:00
    claim: { chore: Put the bins out, member: Ana }
    refused: already_approved
  - reset: { chore: Put the bins out, member: Ana, by: Pat }
    expect:
      shares: { Put the bins out/Ana: { state: pending, due: 2027-03-08T18:00, claim_error: not_in_claim_window } }
  - at: 2027-03-08T16:00
    claim: { chore: Put the bins out, member: Ana }
    expect:
      shares: { Put the bins out/Ana: { state: claimed } }
---
name: The window of a chore with only a date counts back from the end of that day
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Put the bins out, assignees: [Ana], due: 2027-03-02, claim_window_hours: 6 }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T19:00
    claim: { chore: Put the bins out, member: Ana }
    refused: not_in_claim_window
  - at: 2027-03-02T17:59
    claim: { chore: Put the bins out, member: Ana }
    refused: not_in_claim_window
  - at: 2027-03-02T18:00
    claim: { chore: Put the bins out, member: Ana }
    expect:
      shares: { Put the bins out/Ana: { state: claimed } }
