# Comments give loads. Where everyone has had the same days at home, they give only the minutes.
name: A heavy chore of one's own means fewer turns, and a tie goes to the next in order
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ben, Ana], criteria: rotation, rotation_pick: least_load, reset: upon_completion }
  - { name: Dog, assignees: [Ana], effort: 30 }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Dishes, member: Ben, by: Pat }  # Ben did 10, and Ana owes 30
    expect: { chores: { Dishes: { turn: Ben } } }
  - complete: { chore: Dog, member: Ana, by: Pat }  # done, so no longer owed: still 30
  - complete: { chore: Dishes, member: Ben, by: Pat }  # 20
    expect: { chores: { Dishes: { turn: Ben } } }
  - complete: { chore: Dishes, member: Ben, by: Pat }  # 30 each
    expect: { chores: { Dishes: { turn: Ana } } }
---
name: A quarter of the capacity takes one turn in five
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben, capacity: 0.25 }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana, Ben], criteria: rotation, rotation_pick: least_load, reset: upon_completion }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Dishes, member: Ana, by: Pat }
  - complete: { chore: Dishes, member: Ben, by: Pat }  # Ana 10, Ben 10 / 0.25 = 40
    expect: { chores: { Dishes: { turn: Ana } } }
  - complete: { chore: Dishes, member: Ana, by: Pat }
  - complete: { chore: Dishes, member: Ana, by: Pat }  # 30
    expect: { chores: { Dishes: { turn: Ana } } }
  - complete: { chore: Dishes, member: Ana, by: Pat }  # 40 each
    expect: { chores: { Dishes: { turn: Ben } } }
---
name: A turn is owed from when it is given, before its round begins
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana, Ben, Cy], criteria: rotation, rotation_pick: least_load }
  - { name: Bins, assignees: [Ana, Ben, Cy], criteria: rotation, rotation_pick: least_load }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Dishes, member: Ana, by: Pat }  # Ben and Cy have nothing
    expect: { chores: { Dishes: { turn: Ben }, Bins: { turn: Ana } } }
  - complete: { chore: Bins, member: Ana, by: Pat }  # Ben owes tomorrow's Dishes
    expect: { chores: { Dishes: { turn: Ben }, Bins: { turn: Cy } } }
---
name: Turns that pass at one midnight each see those before them
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Cook, effort: 30, assignees: [Ana, Ben, Cy], criteria: rotation, rotation_pick: least_load, rotation_advance: on_reset }
  - { name: Dishes, effort: 20, assignees: [Ana, Ben, Cy], criteria: rotation, rotation_pick: least_load, rotation_advance: on_reset }
  - { name: Bins, effort: 10, assignees: [Ana, Ben, Cy], criteria: rotation, rotation_pick: least_load, rotation_advance: on_reset }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Cook, member: Ana, by: Pat }
  - complete: { chore: Dishes, member: Ana, by: Pat }
  - complete: { chore: Bins, member: Ana, by: Pat }
  - at: 2027-03-02T00:00  # Ana 60; Ben gets 30; Cy gets 20, and still has the least
    expect: { chores: { Cook: { turn: Ben }, Dishes: { turn: Cy }, Bins: { turn: Cy } } }
---
name: Carried claims count as done, even while the server is down
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Cook, effort: 30, assignees: [Ana, Ben, Cy], criteria: rotation, rotation_pick: least_load }
  - { name: Dishes, effort: 20, assignees: [Ana, Ben, Cy], criteria: rotation, rotation_pick: least_load }
  - { name: Bins, effort: 10, assignees: [Ana, Ben, Cy], criteria: rotation, rotation_pick: least_load }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Cook, member: Ana }
  - claim: { chore: Dishes, member: Ana }
  - claim: { chore: Bins, member: Ana }
  - server: stop
  - at: 2027-03-02T09:00  # Ana 60; Ben gets 30; Cy gets 20, and still has the least
    server: start
    expect: { chores: { Cook: { turn: Ben }, Dishes: { turn: Cy }, Bins: { turn: Cy } } }
---
name: A chore that begins again at that midnight is owed, wherever it is listed
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ben, Ana], criteria: rotation, rotation_pick: least_load, rotation_advance: on_reset, effort: 25 }
  - { name: Dog, assignees: [Ana], effort: 15 }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Dishes, member: Ben, by: Pat }
  - complete: { chore: Dog, member: Ana, by: Pat }
  - at: 2027-03-02T00:00  # Ben 25, Ana 15 + 15
    expect: { chores: { Dishes: { turn: Ben } } }
---
name: A claim approved at that midnight counts
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ben, Ana], criteria: rotation, rotation_pick: least_load, rotation_advance: on_reset }
  - { name: Lawn, assignees: [Ana], effort: 60, due: 2027-03-01, repeat: FREQ=DAILY;COUNT=1, pending_claim: auto_approve }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Dishes, member: Ben, by: Pat }
  - claim: { chore: Lawn, member: Ana }
  - at: 2027-03-02T00:00  # Ben 10, Ana 60
    expect: { chores: { Dishes: { turn: Ben } } }
---
name: A claim cleared at that midnight does not
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ben, Ana], criteria: rotation, rotation_pick: least_load, rotation_advance: on_reset }
  - { name: Lawn, assignees: [Ana], effort: 60, due: 2027-03-01, repeat: FREQ=DAILY;COUNT=1, pending_claim: clear }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Dishes, member: Ben, by: Pat }
  - claim: { chore: Lawn, member: Ana }
  - at: 2027-03-02T00:00  # Ben 10, Ana 0
    expect: { chores: { Dishes: { turn: Ana } } }
---
name: Work counts for 28 days from its claim, whenever it was approved
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ben, Ana], criteria: rotation, rotation_pick: least_load, reset: upon_completion }
  - { name: Attic, assignees: [Ana], effort: 100, due: 2027-03-01 }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Attic, member: Ana }
  - at: 2027-03-10T08:00
    approve: { chore: Attic, member: Ana, by: Pat }
  - at: 2027-03-28T23:59
    complete: { chore: Dishes, member: Ben, by: Pat }  # the 28th day: Ben 10, Ana 100
    expect: { chores: { Dishes: { turn: Ben } } }
  - at: 2027-03-29T00:00
    complete: { chore: Dishes, member: Ben, by: Pat }  # Ben 20, Ana 0
    expect: { chores: { Dishes: { turn: Ana } } }
---
name: A waiting claim counts once, at the effort that it was made with
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ben, Ana], criteria: rotation, rotation_pick: least_load, reset: upon_completion }
  - { name: Attic, assignees: [Ana], effort: 15, due: 2027-03-01 }
start: 2027-03-01T08:00
steps:
  - claim: { chore: Attic, member: Ana }
  - edit: { chore: Attic, effort: 100, by: Pat }
  - complete: { chore: Dishes, member: Ben, by: Pat }  # Ben 10, Ana 15
    expect: { chores: { Dishes: { turn: Ben } } }
  - complete: { chore: Dishes, member: Ben, by: Pat }  # Ben 20
    expect: { chores: { Dishes: { turn: Ana } } }
---
name: Revoking gives the turn back and takes the work out
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana, Ben], criteria: rotation, rotation_pick: least_load, reset: upon_completion }
  - { name: Attic, assignees: [Ben], effort: 15, due: 2027-03-01 }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Dishes, member: Ana, by: Pat }
  - complete: { chore: Dishes, member: Ana, by: Pat }  # Ana 20, Ben owes 15
    expect: { chores: { Dishes: { turn: Ben } } }
  - revoke: { chore: Dishes, member: Ana, by: Pat }
    expect: { chores: { Dishes: { turn: Ana } } }
  - revoke: { chore: Dishes, member: Ana, by: Pat }
  - complete: { chore: Dishes, member: Ana, by: Pat }  # Ana 10
    expect: { chores: { Dishes: { turn: Ana } } }
---
name: A share that is taken over is the taker's, owed and done
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana, Ben], criteria: rotation, rotation_pick: least_load, reset: upon_completion }
  - { name: Attic, assignees: [Ben], effort: 25, due: 2027-03-01 }
start: 2027-03-01T08:00
steps:
  - takeover: { chore: Attic, member: Ana, from: Ben }
  - complete: { chore: Dishes, member: Ana, by: Pat }  # Ana 10 + 25, Ben 0
    expect: { chores: { Dishes: { turn: Ben } } }
  - complete: { chore: Attic, member: Ana, for: Ben, by: Pat }
  - complete: { chore: Dishes, member: Ben, by: Pat }
  - complete: { chore: Dishes, member: Ben, by: Pat }
  - complete: { chore: Dishes, member: Ben, by: Pat }  # Ana 35, Ben 30
    expect: { chores: { Dishes: { turn: Ben } } }
---
name: Someone back from a long holiday is not handed everything
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana, Ben], criteria: rotation, rotation_pick: least_load, reset: upon_completion }
  - { name: Attic, assignees: [Ana], effort: 280, due: 2027-03-01 }
start: 2027-03-01T00:00
steps:
  - pause: { member: Ben, until: 2027-03-27, by: Pat }
  - complete: { chore: Attic, member: Ana, by: Pat }
  - complete: { chore: Dishes, member: Ana, by: Pat }  # Ben is away
    expect: { chores: { Dishes: { turn: Ana } } }
  - at: 2027-03-28T12:00
    complete: { chore: Dishes, member: Ana, by: Pat }  # Ana 300 / 28 = 10.7, Ben 0
    expect: { chores: { Dishes: { turn: Ben } } }
  - complete: { chore: Dishes, member: Ben, by: Pat }  # 10 / 1
    expect: { chores: { Dishes: { turn: Ben } } }
  - complete: { chore: Dishes, member: Ben, by: Pat }  # 20 / 1
    expect: { chores: { Dishes: { turn: Ana } } }
---
name: Nor is someone who has just moved in
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana], criteria: rotation, rotation_pick: least_load, reset: upon_completion }
  - { name: Attic, assignees: [Ana], effort: 140, due: 2027-03-01 }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Attic, member: Ana, by: Pat }
  - at: 2027-03-10T08:00
    add_member: { name: Dee, by: Pat }
  - edit: { chore: Dishes, assignees: [Ana, Dee], by: Pat }
  - complete: { chore: Dishes, member: Ana, by: Pat }  # Ana 150 / 10 = 15, Dee 0
  - complete: { chore: Dishes, member: Dee, by: Pat }  # 10 / 1
    expect: { chores: { Dishes: { turn: Dee } } }
  - complete: { chore: Dishes, member: Dee, by: Pat }  # 20 / 1
    expect: { chores: { Dishes: { turn: Ana } } }
---
name: Half a day away is half a day
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ben, Ana], criteria: rotation, rotation_pick: least_load, reset: upon_completion }
  - { name: Attic, assignees: [Ana], effort: 40, due: 2027-03-01 }
start: 2027-03-01T00:00
steps:
  - pause: { member: Ben, by: Pat }
  - at: 2027-03-01T12:00
    resume: { member: Ben, by: Pat }
  - at: 2027-03-02T12:00
    complete: { chore: Dishes, member: Ben, by: Pat }
  - complete: { chore: Dishes, member: Ben, by: Pat }  # Ana 40 / 2 = 20, Ben 20 / 1.5
    expect: { chores: { Dishes: { turn: Ben } } }
  - complete: { chore: Dishes, member: Ben, by: Pat }  # 30 / 1.5 = 20
    expect: { chores: { Dishes: { turn: Ana } } }
---
name: A finished one-off, and a first-come chore that another has claimed, are not owed
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana, Ben], criteria: rotation, rotation_pick: least_load, reset: upon_completion }
  - { name: Attic, assignees: [Cy, Ben], effort: 60, due: 2027-03-01, criteria: rotation, rotation_pick: least_load }
  - { name: Post, assignees: [Ben, Cy], effort: 60, criteria: shared_first }
start: 2027-03-01T08:00
steps:
  - complete: { chore: Post, member: Cy, by: Pat }
  - complete: { chore: Attic, member: Cy, by: Pat }
    expect: { chores: { Attic: { turn: Ben } } }
  - complete: { chore: Dishes, member: Ana, by: Pat }  # Ana 10, Ben 0
    expect: { chores: { Dishes: { turn: Ben } } }
---
name: The first turn, and that after a removal, go by order and not by load
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Cy }, { name: Pat, approver: true }]
chores:
  - { name: Dishes, assignees: [Ana, Ben, Cy], criteria: rotation, rotation_pick: least_load }
  - { name: Attic, assignees: [Ana, Ben], effort: 100, due: 2027-03-01 }
start: 2027-03-01T08:00
steps:
  - at: 2027-03-01T09:00
    expect: { chores: { Dishes: { turn: Ana } } }
  - remove_member: { member: Ana, by: Pat }
    expect: { chores: { Dishes: { turn: Ben } } }
