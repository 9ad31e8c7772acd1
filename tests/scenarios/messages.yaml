name: A chore gets one reminder before it is due and one notice when it is late
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, remind_before: 30m }
start: 2027-03-01T08:00
steps:
  - { at: 2027-03-01T17:29, expect: { sent: [] } }
  - { at: 2027-03-01T17:30, expect: { sent: [reminder/Ana] } }
  - { at: 2027-03-01T17:59, expect: { sent: [] } }
  - { at: 2027-03-01T18:00, expect: { sent: [overdue/Ana] } }
  - { at: 2027-03-03T12:00, expect: { sent: [] } }
---
name: A new due time earns a new reminder
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, remind_before: 30m }
start: 2027-03-01T08:00
steps:
  - { at: 2027-03-01T17:40, expect: { sent: [reminder/Ana] } }
  - set_due: { chore: Dishes, by: Pat, due: 2027-03-01T20:00 }
    expect: { sent: [] }
  - { at: 2027-03-01T19:29, expect: { sent: [] } }
  - { at: 2027-03-01T19:30, expect: { sent: [reminder/Ana] } }
---
name: The due window is announced only for chores that ask for it
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - {
      name: Dishes,
      points: 5,
      assignees: [Ana],
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      due_window: 2h,
      announce_window: true,
    }
  - { name: Bins, points: 3, assignees: [Ben], due: 2027-03-01T18:00, due_window: 2h }
start: 2027-03-01T08:00
steps:
  - { at: 2027-03-01T15:59, expect: { sent: [] } }
  - { at: 2027-03-01T16:00, expect: { sent: [due_window/Ana] } }
  - { at: 2027-03-01T17:59, expect: { sent: [] } }
---
name: Every approver hears of a claim, and nobody is told what they did themselves
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }, { name: Sam, approver: true }]
chores:
  - { name: Dishes, points: 1, assignees: [Ana, Pat] }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Dishes, member: Ana }
    expect: { sent: [claim_waiting/Pat, claim_waiting/Sam] }
  - claim: { chore: Dishes, member: Pat }
    expect: { sent: [claim_waiting/Sam] }
  - approve: { chore: Dishes, member: Pat, by: Pat }
    expect: { sent: [] }
  - approve: { chore: Dishes, member: Ana, by: Sam }
    expect: { sent: [approved/Ana] }
---
name: A rejected claim is reported, but a withdrawn or self-approving one is not
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Cat, points: 2, assignees: [Ana], auto_approve: true }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Dishes, member: Ana }
  - disapprove: { chore: Dishes, member: Ana, by: Pat }
    expect: { sent: [disapproved/Ana] }
  - claim: { chore: Dishes, member: Ana }
    expect: { sent: [claim_waiting/Pat] }
  - undo: { chore: Dishes, member: Ana }
    expect: { sent: [] }
  - claim: { chore: Cat, member: Ana }
    expect: { sent: [], members: { Ana: { points: 2 } } }
---
name: Both people hear of a takeover and a hand-back, and the reminder follows the chore
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, remind_before: 30m }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Dishes, member: Ben, from: Ana }
    expect: { sent: [takeover/Ana, takeover/Ben] }
  - { at: 2027-03-01T17:40, expect: { sent: [reminder/Ben] } }
  - hand_back: { chore: Dishes, member: Ben, from: Ana }
    expect: { sent: [handed_back/Ana, handed_back/Ben, reminder/Ana] }
---
name: Messages of one kind go out together and cost one interruption
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, interruptions_per_day: 2 }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
  - { name: Bins, points: 3, assignees: [Ana], due: 2027-03-01T18:00 }
start: 2027-03-01T08:00
steps:
  - { at: 2027-03-01T18:00, expect: { sent: [overdue/Ana] } }
  - complete: { chore: Dishes, member: Ana, by: Pat }
    expect: { sent: [approved/Ana] }
  - complete: { chore: Bins, member: Ana, by: Pat }
    expect: { sent: [] }
---
name: Quiet hours hold the evening's news until the moment they end
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 1, assignees: [Ana] }
  - { name: Bins, points: 1, assignees: [Ben] }
  - { name: Cat, points: 1, assignees: [Ben] }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T20:59
    claim: { chore: Cat, member: Ben }
    expect: { sent: [claim_waiting/Pat] }
  - at: 2027-03-01T21:00
    claim: { chore: Dishes, member: Ana }
    expect: { sent: [] }
  - at: 2027-03-01T22:00
    claim: { chore: Bins, member: Ben }
    expect: { sent: [] }
  - { at: 2027-03-02T06:59, expect: { sent: [] } }
  - { at: 2027-03-02T07:00, expect: { sent: [claim_waiting/Pat] } }
---
name: A focus block holds messages until it runs out or is ended
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 1, assignees: [Ana] }
  - { name: Bins, points: 1, assignees: [Ben] }
start: 2027-03-01T08:00
steps:
  - focus: { member: Pat, until: 2027-03-01T10:00 }
  - claim: { chore: Dishes, member: Ana }
    expect: { sent: [] }
  - { at: 2027-03-01T09:59, expect: { sent: [] } }
  - { at: 2027-03-01T10:00, expect: { sent: [claim_waiting/Pat] } }
  - focus: { member: Pat, until: 2027-03-01T16:00 }
  - claim: { chore: Bins, member: Ben }
    expect: { sent: [] }
  - at: 2027-03-01T11:00
    focus: { member: Pat, until: null }
    expect: { sent: [claim_waiting/Pat] }
---
name: A reminder gets through quiet hours, a focus block and a spent budget
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, interruptions_per_day: 1 }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Cat, points: 1, assignees: [Ana] }
  - { name: Bins, points: 3, assignees: [Ana], remind_before: 30m }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Cat, member: Ana, by: Pat }
    expect: { sent: [approved/Ana] }
  - set_due: { chore: Bins, by: Pat, due: 2027-03-01T22:30 }
  - focus: { member: Ana, until: 2027-03-01T23:30 }
  - { at: 2027-03-01T22:00, expect: { sent: [reminder/Ana] } }
  - { at: 2027-03-01T23:45, expect: { sent: [] } }
---
name: What does not fit today's budget goes out when midnight renews it
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, interruptions_per_day: 1, quiet_hours: null }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 1, assignees: [Ana] }
  - { name: Bins, points: 1, assignees: [Ana] }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Dishes, member: Ana, by: Pat }
    expect: { sent: [approved/Ana] }
  - complete: { chore: Bins, member: Ana, by: Pat }
    expect: { sent: [] }
  - { at: 2027-03-01T23:59, expect: { sent: [] } }
  - { at: 2027-03-02T00:00, expect: { sent: [approved/Ana] } }
---
name: The last interruption goes to the more urgent message, not the older one
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, interruptions_per_day: 1 }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 1, assignees: [Ana] }
  - { name: Bins, points: 1, assignees: [Ana] }
start: 2027-03-01T08:00
steps:
  - focus: { member: Ana, until: 2027-03-01T12:00 }
  - complete: { chore: Dishes, member: Ana, by: Pat }
  - claim: { chore: Bins, member: Ana }
  - at: 2027-03-01T09:00
    disapprove: { chore: Bins, member: Ana, by: Pat }
  - { at: 2027-03-01T12:00, expect: { sent: [disapproved/Ana] } }
  - { at: 2027-03-02T07:00, expect: { sent: [approved/Ana] } }
---
name: One interruption is set aside for reminders that will go out together
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, interruptions_per_day: 2 }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, remind_before: 30m }
  - { name: Bins, points: 3, assignees: [Ana], due: 2027-03-01T18:00, remind_before: 30m }
  - { name: Cat, points: 1, assignees: [Ana] }
  - { name: Plants, points: 1, assignees: [Ana] }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Cat, member: Ana, by: Pat }
    expect: { sent: [approved/Ana] }
  - complete: { chore: Plants, member: Ana, by: Pat }
    expect: { sent: [] }
  - { at: 2027-03-01T17:30, expect: { sent: [reminder/Ana] } }
---
name: Doing a chore early frees the interruption that was set aside for its reminder
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, interruptions_per_day: 2 }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, remind_before: 30m }
  - { name: Bins, points: 3, assignees: [Ana], due: 2027-03-01T18:00, remind_before: 2h }
  - { name: Cat, points: 1, assignees: [Ana] }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Cat, member: Ana, by: Pat }
    expect: { sent: [] }
  - at: 2027-03-01T10:00
    claim: { chore: Dishes, member: Ana }
    expect: { sent: [claim_waiting/Pat, approved/Ana] }
---
name: A held message is dropped once it is no longer true
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T21:30 }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T22:00
    expect: { sent: [], shares: { Dishes/Ana: { state: overdue } } }
  - claim: { chore: Dishes, member: Ana }
    expect: { sent: [] }
  - approve: { chore: Dishes, member: Ana, by: Pat }
    expect: { sent: [] }
  - { at: 2027-03-02T07:00, expect: { sent: [approved/Ana] } }
---
name: A message held for a whole day is never sent
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 1, assignees: [Ana] }
  - { name: Bins, points: 1, assignees: [Ana] }
start: 2027-03-01T08:00
steps:
  - focus: { member: Ana, until: 2027-03-02T09:00 }
  - at: 2027-03-01T09:00
    complete: { chore: Dishes, member: Ana, by: Pat }
  - claim: { chore: Bins, member: Ana }
  - at: 2027-03-01T09:01
    disapprove: { chore: Bins, member: Ana, by: Pat }
  - { at: 2027-03-02T12:00, expect: { sent: [disapproved/Ana] } }
---
name: After days of downtime there is one message about the misses and no old reminders
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - {
      name: Dishes,
      points: 5,
      assignees: [Ana],
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      remind_before: 30m,
      announce_window: true,
      overdue: clear_and_mark_missed,
    }
start: 2027-03-01T08:00
steps:
  - { at: 2027-03-01T12:00, server: stop }
  - at: 2027-03-04T08:00
    server: start
    expect:
      shares: { Dishes/Ana: { state: pending, due: 2027-03-04T18:00, missed: 3, missed_streak: 3 } }
      sent: [missed/Ana, needs_attention/Pat]
  - { at: 2027-03-04T17:30, expect: { sent: [due_window/Ana, reminder/Ana] } }
---
name: Every miss tells the member, the third tells the approvers, and every fifth costs points
household: { time_zone: Europe/Berlin, missed_penalty: 4 }
members: [{ name: Ana, points: 20 }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - {
      name: Dishes,
      points: 5,
      assignees: [Ana],
      due: 2027-03-01T18:00,
      repeat: FREQ=DAILY,
      reset: at_due_date_once,
      overdue: clear_and_mark_missed,
    }
start: 2027-03-01T08:00
steps:
  - { at: 2027-03-01T18:00, expect: { sent: [missed/Ana] } }
  - { at: 2027-03-02T18:00, expect: { sent: [missed/Ana] } }
  - { at: 2027-03-03T18:00, expect: { sent: [missed/Ana, needs_attention/Pat] } }
  - { at: 2027-03-04T18:00, expect: { sent: [missed/Ana], members: { Ana: { points: 20 } } } }
  - { at: 2027-03-05T18:00, expect: { sent: [missed/Ana], members: { Ana: { points: 16 } } } }
  - { at: 2027-03-06T18:00, expect: { sent: [missed/Ana] } }
  - { at: 2027-03-09T18:00, expect: { members: { Ana: { points: 16, missed: 9 } } } }
  - { at: 2027-03-10T18:00, expect: { sent: [missed/Ana], members: { Ana: { points: 12, missed: 10 } } } }
---
name: A held message that stopped being true is not sent when it becomes true again
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - focus: { member: Ana, until: 2027-03-01T20:00 }
  - at: 2027-03-01T18:30
    claim: { chore: Dishes, member: Ana }
  - undo: { chore: Dishes, member: Ana }
  - at: 2027-03-01T20:00
    expect:
      shares: { Dishes/Ana: { state: overdue } }
      sent: []
---
name: A chore that is late when the household is set up is announced then and not again
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores:
  - { name: Clear the shed, assignees: [Ana], due: 2027-02-28T18:00 }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T09:00
    expect:
      shares: { Clear the shed/Ana: { state: overdue } }
      sent: []
