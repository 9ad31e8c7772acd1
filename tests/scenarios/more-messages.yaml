name: A reminder is not repeated when a claim is withdrawn
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, remind_before: 30m }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T17:30
    expect: { sent: [reminder/Ana] }
  - claim: { chore: Dishes, member: Ana }
  - undo: { chore: Dishes, member: Ana }
    expect: { sent: [] }
---
name: A chore that opens again close to its due time gets its reminder then
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, remind_before: 30m }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Dishes, member: Ana }
  - at: 2027-03-01T17:45
    expect: { sent: [] }
  - disapprove: { chore: Dishes, member: Ana, by: Pat }
    expect: { sent: [disapproved/Ana, reminder/Ana] }
---
name: Moving a due time away and back earns no second reminder, and a new round does
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, remind_before: 30m }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T17:40
    expect: { sent: [reminder/Ana] }
  - set_due: { chore: Dishes, by: Pat, due: 2027-03-01T20:00 }
  - set_due: { chore: Dishes, by: Pat, due: 2027-03-01T18:00 }
    expect: { sent: [] }
  - reset: { chore: Dishes, by: Pat }
    expect: { sent: [reminder/Ana] }
---
name: Each person is reminded of a share once, however often it changes hands
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, remind_before: 30m }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T17:40
    expect: { sent: [reminder/Ana] }
  - takeover: { chore: Dishes, member: Ben, from: Ana }
    expect: { sent: [takeover/Ana, takeover/Ben, reminder/Ben] }
  - hand_back: { chore: Dishes, member: Ben, from: Ana }
    expect: { sent: [handed_back/Ana, handed_back/Ben] }
  - takeover: { chore: Dishes, member: Ben, from: Ana }
    expect: { sent: [takeover/Ana, takeover/Ben] }
---
name: Only the one whose turn it is hears of it, and so does whoever it is lent to
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - name: Dishes
    criteria: rotation
    assignees: [Ana, Ben]
    due: 2027-03-01T18:00
    repeat: FREQ=DAILY
    remind_before: 30m
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T17:30
    expect: { sent: [reminder/Ana] }
  - at: 2027-03-01T18:00
    expect: { sent: [overdue/Ana] }
  - pause: { member: Ana, by: Pat }
    expect: { sent: [overdue/Ben] }
---
name: Nobody is reminded of a race that someone has claimed
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - name: Dishes
    criteria: shared_first
    assignees: [Ana, Ben]
    due: 2027-03-01T18:00
    repeat: FREQ=DAILY
    remind_before: 30m
start: 2027-03-01T08:00
steps:
  - claim: { chore: Dishes, member: Ana }
  - at: 2027-03-01T18:30
    expect: { sent: [] }
  - disapprove: { chore: Dishes, member: Ana, by: Pat }
    expect: { sent: [disapproved/Ana, overdue/Ana, overdue/Ben] }
---
name: Someone who comes back shortly before the due time is reminded at once
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, remind_before: 30m }
start: 2027-03-01T08:00
steps:
  - pause: { member: Ana, by: Pat, until: 2027-03-01T17:50 }
  - at: 2027-03-01T17:49
    expect: { sent: [] }
  - at: 2027-03-01T17:50
    expect: { sent: [reminder/Ana] }
---
name: A round that comes back is not announced as late again
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T18:00, repeat_after: 3d }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T18:00
    expect: { sent: [overdue/Ana] }
  - complete: { chore: Dishes, member: Ana, by: Pat }
  - revoke: { chore: Dishes, member: Ana, by: Pat }
    expect:
      shares: { Dishes/Ana: { state: overdue } }
      sent: []
---
name: A held notice that a chore is late goes stale when someone takes the chore
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, late_takeover: true }
start: 2027-03-01T08:00
steps:
  - focus: { member: Ana, until: 2027-03-01T20:00 }
  - at: 2027-03-01T19:00
    takeover: { chore: Dishes, member: Ben, from: Ana }
    expect: { sent: [takeover/Ben, overdue/Ben] }
  - hand_back: { chore: Dishes, member: Ben, from: Ana }
    expect: { sent: [handed_back/Ben] }
  - at: 2027-03-01T20:00
    expect: { sent: [takeover/Ana, handed_back/Ana] }
---
name: A held due window is dropped at the due time
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - name: Dishes
    points: 5
    assignees: [Ana]
    due: 2027-03-01T18:00
    repeat: FREQ=DAILY
    announce_window: true
    overdue: never
start: 2027-03-01T08:00
steps:
  - focus: { member: Ana, until: 2027-03-01T18:00 }
  - at: 2027-03-01T19:00
    expect: { sent: [] }
---
name: Of equally urgent messages the older goes first
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, interruptions_per_day: 1 }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Cat, points: 1, assignees: [Ana] }
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T10:00 }
start: 2027-03-01T08:00
steps:
  - focus: { member: Ana, until: 2027-03-01T12:00 }
  - takeover: { chore: Cat, member: Ben, from: Ana }
  - at: 2027-03-01T12:00
    expect: { sent: [takeover/Ana] }
  - at: 2027-03-02T07:00
    expect: { sent: [overdue/Ana] }
---
name: Messages of the same urgency and age go in the order of their kinds
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, interruptions_per_day: 1 }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Dishes, member: Ana }
  - at: 2027-03-01T19:00
    disapprove: { chore: Dishes, member: Ana, by: Pat }
    expect: { sent: [overdue/Ana] }
  - at: 2027-03-02T07:00
    expect: { sent: [disapproved/Ana] }
---
name: A message that has gone stale does not keep its group's place in the queue
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, interruptions_per_day: 1 }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-01T09:00 }
  - { name: Bins, assignees: [Ana], due: 2027-03-01T11:00 }
  - { name: Cat, points: 1, assignees: [Ana] }
start: 2027-03-01T08:00
steps:
  - focus: { member: Ana, until: 2027-03-01T12:00 }
  - at: 2027-03-01T10:00
    takeover: { chore: Cat, member: Ben, from: Ana }
  - at: 2027-03-01T11:30
    claim: { chore: Dishes, member: Ana }
  - at: 2027-03-01T12:00
    expect: { sent: [takeover/Ana] }
---
name: Nothing is set aside today for a reminder at midnight
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, interruptions_per_day: 1, quiet_hours: null }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], due: 2027-03-02T00:30, remind_before: 30m }
  - { name: Cat, points: 1, assignees: [Ana] }
  - { name: Bins, points: 1, assignees: [Ana] }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Cat, member: Ana, by: Pat }
    expect: { sent: [approved/Ana] }
  - complete: { chore: Bins, member: Ana, by: Pat }
    expect: { sent: [] }
  - at: 2027-03-02T00:00
    expect: { sent: [reminder/Ana] }
---
name: The interruption set aside for a reminder moves with a takeover
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, interruptions_per_day: 1 }, { name: Ben, interruptions_per_day: 1 }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, remind_before: 30m }
  - { name: Cat, points: 1, assignees: [Ana] }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Cat, member: Ana, by: Pat }
    expect: { sent: [] }
  - takeover: { chore: Dishes, member: Ben, from: Ana }
    expect: { sent: [takeover/Ana] }
  - at: 2027-03-01T17:30
    expect: { sent: [reminder/Ben] }
---
name: Going away frees the interruption that was set aside
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, interruptions_per_day: 1 }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, remind_before: 30m }
  - { name: Cat, points: 1, assignees: [Ana] }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Cat, member: Ana, by: Pat }
    expect: { sent: [] }
  - pause: { member: Ana, by: Pat }
    expect: { sent: [approved/Ana] }
---
name: Someone with no interruptions at all still gets reminders
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, interruptions_per_day: 0 }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, remind_before: 30m }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-02T12:00
    expect: { sent: [reminder/Ana] }
---
name: Quiet hours can lie within one day
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, quiet_hours: 13:00-15:00 }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Cat, points: 1, assignees: [Ana] }
  - { name: Bins, points: 1, assignees: [Ana] }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T13:00
    complete: { chore: Cat, member: Ana, by: Pat }
    expect: { sent: [] }
  - at: 2027-03-01T15:00
    expect: { sent: [approved/Ana] }
  - at: 2027-03-01T23:00
    complete: { chore: Bins, member: Ana, by: Pat }
    expect: { sent: [approved/Ana] }
---
name: Quiet hours end by the wall clock when the clocks go forward
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Cat, points: 1, assignees: [Ana] }
start: 2027-03-27T22:00
steps:
  - complete: { chore: Cat, member: Ana, by: Pat }
    expect: { sent: [] }
  - at: 2027-03-28T06:59:59
    expect: { sent: [] }
  - at: 2027-03-28T07:00
    expect: { sent: [approved/Ana] }
---
name: Quiet hours end by the wall clock when the clocks go back
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Cat, points: 1, assignees: [Ana] }
start: 2027-10-30T22:00
steps:
  - complete: { chore: Cat, member: Ana, by: Pat }
    expect: { sent: [] }
  - at: 2027-10-31T06:59:59
    expect: { sent: [] }
  - at: 2027-10-31T07:00
    expect: { sent: [approved/Ana] }
---
name: A message lasts 24 hours, not a calendar day, when the clocks go back
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Cat, points: 1, assignees: [Ana] }
start: 2027-10-30T10:00
steps:
  - focus: { member: Ana, until: 2027-10-31T09:30 }
  - complete: { chore: Cat, member: Ana, by: Pat }
  - at: 2027-10-31T12:00
    expect: { sent: [] }
---
name: A focus block that ends in quiet hours holds messages until morning
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Cat, points: 1, assignees: [Ana] }
start: 2027-03-01T08:00
steps:
  - focus: { member: Ana, until: 2027-03-01T22:00 }
  - complete: { chore: Cat, member: Ana, by: Pat }
  - at: 2027-03-02T06:59
    expect: { sent: [] }
  - at: 2027-03-02T07:00
    expect: { sent: [approved/Ana] }
---
name: Each approver has their own gate, and an answered claim is not announced late
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }, { name: Sam, approver: true }]
chores:
  - { name: Cat, points: 1, assignees: [Ana] }
start: 2027-03-01T08:00
steps:
  - focus: { member: Pat, until: 2027-03-01T12:00 }
  - claim: { chore: Cat, member: Ana }
    expect: { sent: [claim_waiting/Sam] }
  - approve: { chore: Cat, member: Ana, by: Sam }
    expect: { sent: [approved/Ana] }
  - at: 2027-03-01T12:00
    expect: { sent: [] }
---
name: A carried claim is still announced in the morning, and one settled at midnight is not
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }, { name: Sam, approver: true }]
chores:
  - { name: Cat, points: 1, assignees: [Ana] }
  - { name: Bins, points: 1, assignees: [Pat], pending_claim: auto_approve }
  - { name: Plants, points: 1, assignees: [Pat], pending_claim: clear }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T22:00
    claim: { chore: Bins, member: Pat }
  - claim: { chore: Plants, member: Pat }
  - at: 2027-03-02T07:00
    expect: { sent: [] }
  - at: 2027-03-02T22:00
    claim: { chore: Cat, member: Ana }
  - at: 2027-03-03T07:00
    expect: { sent: [claim_waiting/Pat, claim_waiting/Sam] }
---
name: An approver's own third miss is told to every approver
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }, { name: Sam, approver: true }]
chores:
  - name: Dishes
    assignees: [Pat]
    due: 2027-03-01T18:00
    repeat: FREQ=DAILY
    reset: at_due_date_once
    overdue: clear_and_mark_missed
start: 2027-03-01T08:00
steps:
  - at: 2027-03-02T18:00
    expect: { sent: [missed/Pat, missed/Pat] }
  - at: 2027-03-03T18:00
    expect: { sent: [missed/Pat, needs_attention/Pat, needs_attention/Sam] }
---
name: A reminder that fell in a short outage goes out while it still helps, and only once
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, remind_before: 30m }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T17:00
    server: stop
  - at: 2027-03-01T17:45
    server: start
    expect: { sent: [reminder/Ana] }
  - server: stop
  - at: 2027-03-01T17:50
    server: start
    expect: { sent: [] }
---
name: A chore that went late in a long outage is announced when the server is back
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, remind_before: 30m }
start: 2027-03-01T08:00
steps:
  - server: stop
  - at: 2027-03-04T12:00
    server: start
    expect: { sent: [overdue/Ana] }
---
name: The spent budget, held messages and a focus block all outlast a restart
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, interruptions_per_day: 1 }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Cat, points: 1, assignees: [Ana] }
  - { name: Bins, points: 1, assignees: [Ana] }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Cat, member: Ana, by: Pat }
    expect: { sent: [approved/Ana] }
  - complete: { chore: Bins, member: Ana, by: Pat }
  - focus: { member: Ana, until: 2027-03-02T07:30 }
  - server: stop
  - server: start
    expect: { sent: [] }
  - resend: true
    expect: { sent: [] }
  - at: 2027-03-02T07:29
    expect: { sent: [] }
  - at: 2027-03-02T07:30
    expect: { sent: [approved/Ana] }
---
name: A claim that arrives twice is announced once
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Cat, points: 1, assignees: [Ana] }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Cat, member: Ana }
    expect: { sent: [claim_waiting/Pat] }
  - server: stop
  - at: 2027-03-01T09:00
    server: start
    expect: { sent: [] }
  - resend: true
    expect: { sent: [] }
---
name: Someone who has left the household is sent nothing that was held for them
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  - { name: Cat, points: 1, assignees: [Ana] }
start: 2027-03-01T08:00
steps:
  - focus: { member: Ana, until: 2027-03-01T12:00 }
  - complete: { chore: Cat, member: Ana, by: Pat }
  - remove_member: { member: Ana, by: Pat }
  - at: 2027-03-01T13:00
    expect: { sent: [] }
