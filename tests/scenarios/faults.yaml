name: A command whose commit fails leaves no trace, and is carried out when it is sent again
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
start: 2027-03-01T08:00
invariants: true
steps:
  - adjust: { member: Ana, points: 5, by: Pat }
    fault: { commit: fails }
    expect: { members: { Ana: { points: 0 } } }
  - resend: true
    expect: { members: { Ana: { points: 5 } } }
---
name: A command that is stored just before a crash is not redone
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
start: 2027-03-01T08:00
invariants: true
steps:
  - adjust: { member: Ana, points: 5, by: Pat }
    request: first
    fault: { commit: unacknowledged, crash: true }
    expect: { members: { Ana: { points: 5 } } }
  - adjust: { member: Ana, points: 1, by: Pat }
    copies: 3
  - adjust: { member: Ana, points: 5, by: Pat }
    request: first
    expect: { members: { Ana: { points: 6 } } }
  - adjust: { member: Ana, points: 7, by: Pat }
    request: first
    refused: request_id_reused
---
name: The timer hears of a commit whose acknowledgement was lost
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
start: 2027-03-01T08:00
invariants: true
steps:
  - add_chore: { name: Bins, assignees: [Ana], due: 2027-03-01T12:00, remind_before: 1h, by: Pat }
    fault: { commit: unacknowledged }
  - at: 2027-03-01T11:00
    expect: { sent: [reminder/Ana] }
---
name: The outbox hears of a commit whose acknowledgement was lost
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, admin: true }]
start: 2027-03-01T08:00
invariants: true
steps:
  - link_telegram: { member: Ana, by: Pat }
  - adjust: { member: Ana, points: 5, by: Pat }
    fault: { commit: unacknowledged }
    expect: { arrived: [Ana] }
---
name: A message is tried again only if it certainly did not arrive
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, admin: true }]
start: 2027-03-01T08:00
invariants: true
steps:
  - link_telegram: { member: Ana, by: Ana }
    refused: not_admin
  - link_telegram: { member: Ana, by: Pat }
  - telegram: down
  - adjust: { member: Ana, points: 5, by: Pat }
    expect: { sent: [points_changed/Ana], arrived: [] }
  - telegram: silent
  - at: 2027-03-01T08:01
    expect: { arrived: [Ana] }
  - telegram: up
  - at: 2027-03-01T09:00
    expect: { arrived: [] }
---
name: A clock that is set back does not prolong the outbox's rest after a fault
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, admin: true }]
start: 2027-03-01T12:00
invariants: true
steps:
  - link_telegram: { member: Ana, by: Pat }
  - adjust: { member: Ana, points: 5, by: Pat }
    fault: { commit: fails, nth: 2 }
    expect: { arrived: [] }
  - clock: 2027-03-01T09:00
  - adjust: { member: Ana, points: 1, by: Pat }
    expect: { arrived: [Ana, Ana] }
---
name: A household stands still behind a clock that was far ahead, until it is rewound
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }]
chores: [{ name: Cat, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY, overdue: never }]
start: 2027-03-01T08:00
invariants: true
steps:
  - clock: 2027-03-10T08:00
  - clock: 2027-03-01T09:00
    expect: { shares: { Cat/Ana: { due: 2027-03-10T18:00 } } }
  - server: rewind_clock
    expect: { shares: { Cat/Ana: { due: 2027-03-01T18:00 } } }
---
name: A report of the home that failed is made again, though a reminder is stored first
household:
  time_zone: Europe/Berlin
  housekeeping:
    enabled: true
    notify: [Pat]
    appliances: [{ name: Dishwasher, entity: sensor.dishwasher, running: [run], finished: [finished] }]
members: [{ name: Ana }, { name: Pat }]
chores: [{ name: Cat, assignees: [Ana], due: 2027-03-01T13:00, remind_before: 1h }]
start: 2027-03-01T11:00
invariants: true
steps:
  - home: { sensor.dishwasher: run }
  - at: 2027-03-01T11:59
  - home: { sensor.dishwasher: finished }
    fault: { commit: fails, nth: 1 }
  - at: 2027-03-01T12:10
    expect: { sent: [reminder/Ana, appliance_done/Pat] }
