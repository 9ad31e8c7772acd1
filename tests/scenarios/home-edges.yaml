name: A shorter grace period counts from when the house emptied
household:
  time_zone: Europe/Berlin
  housekeeping: { enabled: true, people: [person.pat], lights: [light.hall] }
members: [{ name: Pat, approver: true }]
chores: []
start: 2027-03-01T08:00
home: { person.pat: not_home, light.hall: "on" }
steps:
  - at: 2027-03-01T08:05
    configure: { by: Pat, housekeeping: { enabled: true, people: [person.pat], lights: [light.hall], grace: 10m } }
  - { at: 2027-03-01T08:09, expect: { calls: [] } }
  - { at: 2027-03-01T08:10, expect: { calls: [light.turn_off/light.hall] } }
---
name: An earlier time to be back shortens the wait
household:
  time_zone: Europe/Berlin
  housekeeping: { enabled: true, people: [person.pat], lights: [light.hall] }
members: [{ name: Pat, approver: true }]
chores: []
start: 2027-03-01T08:00
home: { person.pat: not_home, light.hall: "on" }
steps:
  - expect_back: { member: Pat, at: 2027-03-01T09:30 }
  - { at: 2027-03-01T08:40, expect_back: { member: Pat, at: 2027-03-01T08:45 }, expect: { calls: [] } }
  - { at: 2027-03-01T09:14, expect: { calls: [] } }
  - { at: 2027-03-01T09:15, expect: { calls: [light.turn_off/light.hall] } }
---
name: Two waits that meet leave no gap, and one that has not begun holds nothing
household:
  time_zone: Europe/Berlin
  housekeeping: { enabled: true, people: [person.pat], lights: [light.hall] }
members: [{ name: Pat, approver: true }, { name: Ana }, { name: Ben }]
chores: []
start: 2027-03-01T08:00
home: { person.pat: not_home, light.hall: "on" }
steps:
  - expect_back: { member: Pat, at: 2027-03-01T09:30 }
  - expect_back: { member: Ana, at: 2027-03-01T11:00 }
  - expect_back: { member: Ben, at: 2027-03-01T12:31 }
  - { at: 2027-03-01T11:29, expect: { calls: [] } }
  - { at: 2027-03-01T11:30, expect: { calls: [light.turn_off/light.hall] } }
---
name: A focus switch that stays on outlasts a restart
household:
  time_zone: Europe/Berlin
  focus_when: { Pat: input_boolean.call }
members: [{ name: Pat, approver: true }, { name: Ana }]
chores: [{ name: Dishes, assignees: [Ana] }]
start: 2027-03-01T08:00
home: { input_boolean.call: "on" }
steps:
  - { at: 2027-03-01T08:02, server: stop }
  - { at: 2027-03-01T08:03, server: start }
  - { at: 2027-03-01T09:00, claim: { chore: Dishes, member: Ana }, expect: { sent: [] } }
  - { at: 2027-03-01T11:00, expect: { sent: [] } }
  - { home: { input_boolean.call: "off" }, expect: { sent: [claim_waiting/Pat] } }
---
name: A thermostat that is taken off the list while its question waits still returns
household:
  time_zone: Europe/Berlin
  housekeeping: { enabled: true, people: [person.pat], thermostats: [{ entity: climate.hall, setback: 16 }] }
members: [{ name: Pat, approver: true }]
chores: []
start: 2027-03-01T08:00
home: { person.pat: not_home, climate.hall: { state: heat, temperature: 21 } }
steps:
  - { at: 2027-03-01T08:30, configure: { by: Pat, housekeeping: { enabled: true, people: [person.pat], thermostats: [] } } }
  - { confirm: { by: Pat }, expect: { home: { climate.hall: { temperature: 16 } } } }
  - { home: { person.pat: home }, expect: { home: { climate.hall: { temperature: 21 } } } }
---
name: The heating returns when the server starts, if the family came home meanwhile
household:
  time_zone: Europe/Berlin
  housekeeping: { enabled: true, people: [person.pat], thermostats: [{ entity: climate.hall, setback: 16 }] }
members: [{ name: Pat, approver: true }]
chores: []
start: 2027-03-01T08:00
home: { person.pat: not_home, climate.hall: { state: heat, temperature: 21 } }
steps:
  - { at: 2027-03-01T08:30, confirm: { by: Pat } }
  - server: stop
  - { at: 2027-03-03T08:30, home: { person.pat: home } }
  - { server: start, expect: { calls: [climate.set_temperature/climate.hall], home: { climate.hall: { temperature: 21 } } } }
---
name: A heating question lapses at 24 hours, and is not asked again in that absence
household:
  time_zone: Europe/Berlin
  housekeeping: { enabled: true, people: [person.pat], thermostats: [{ entity: climate.hall, setback: 16 }] }
members: [{ name: Pat, approver: true }]
chores: []
start: 2027-03-27T08:00
home: { person.pat: not_home, climate.hall: { state: heat, temperature: 21 } }
steps:
  - { at: 2027-03-28T09:29, expect: { held: [climate.set_temperature/climate.hall] } }
  - { at: 2027-03-28T09:30, confirm: { by: Pat }, refused: nothing_held, expect: { held: [], sent: [] } }
  - { at: 2027-03-30T09:30, expect: { held: [], calls: [], sent: [] } }
---
name: Guests who come and go start the grace period again, but no second absence
household:
  time_zone: Europe/Berlin
  housekeeping: { enabled: true, people: [person.pat], lights: [light.hall] }
members: [{ name: Pat, approver: true }]
chores: []
start: 2027-03-01T08:00
home: { person.pat: not_home, light.hall: "on" }
steps:
  - { at: 2027-03-01T08:20, configure: { by: Pat, housekeeping: { enabled: true, people: [person.pat], lights: [light.hall], guests: true } } }
  - { at: 2027-03-01T08:25, configure: { by: Pat, housekeeping: { enabled: true, people: [person.pat], lights: [light.hall] } } }
  - { at: 2027-03-01T08:54, expect: { calls: [] } }
  - { at: 2027-03-01T08:55, expect: { calls: [light.turn_off/light.hall] } }
  - configure: { by: Pat, housekeeping: { enabled: true, people: [person.pat], lights: [light.hall], guests: true } }
  - home: { light.hall: "on" }
  - configure: { by: Pat, housekeeping: { enabled: true, people: [person.pat], lights: [light.hall] } }
  - { at: 2027-03-01T12:00, expect: { calls: [] } }
---
name: A power cycle that ends in an outage is waited for from the start, and a spike at the last moment is no end
household:
  time_zone: Europe/Berlin
  housekeeping: { enabled: true, notify: [Pat], appliances: [{ name: Washer, entity: sensor.watts, above: 5 }] }
members: [{ name: Pat, approver: true }]
chores: []
start: 2027-03-01T08:00
home: { sensor.watts: 900 }
steps:
  - { at: 2027-03-01T08:20, home: { sensor.watts: 0 } }
  - { at: 2027-03-01T08:24, home: { sensor.watts: 5.1 } }
  - { at: 2027-03-01T08:25, home: { sensor.watts: 1 } }
  - { at: 2027-03-01T08:29, server: stop, expect: { sent: [] } }
  - { at: 2027-03-01T09:00, server: start, expect: { sent: [] } }
  - { at: 2027-03-01T09:04, home: { sensor.watts: 3 }, expect: { sent: [] } }
  - { at: 2027-03-01T09:05, expect: { sent: [appliance_done/Pat] } }
  - server: stop
  - { at: 2027-03-01T10:00, server: start }
  - { at: 2027-03-01T11:00, expect: { sent: [] } }
---
name: A cycle raises each round of an independent chore by its own state
household:
  time_zone: Europe/Berlin
  housekeeping: { enabled: true, appliances: [{ name: Dryer, entity: sensor.dryer, running: [run], finished: [end], chore: Fold, within: 1h }] }
members: [{ name: Pat, approver: true }, { name: Ana }, { name: Ben }, { name: Cy }]
chores: [{ name: Fold, points: 3, assignees: [Ana, Ben, Cy], criteria: independent, due: 2027-03-01T20:00, repeat: FREQ=DAILY, pending_claim: clear }]
start: 2027-03-01T08:00
home: { sensor.dryer: run }
steps:
  - claim: { chore: Fold, member: Ana }
  - complete: { chore: Fold, member: Ben, by: Pat }
  - at: 2027-03-01T08:10
    home: { sensor.dryer: end }
    expect:
      shares:
        Fold/Ana: { due: 2027-03-01T09:10, can_claim: true, can_approve: true }
        Fold/Ben: { due: 2027-03-01T09:10, can_claim: true }
        Fold/Cy: { due: 2027-03-01T20:00 }
  - { approve: { chore: Fold, member: Ana, by: Pat }, expect: { members: { Ana: { points: 3 } }, shares: { Fold/Ana: { can_claim: true } } } }
---
name: A cycle brings back a one-off chore that was done, each time
household:
  time_zone: Europe/Berlin
  housekeeping: { enabled: true, appliances: [{ name: Dryer, entity: sensor.dryer, running: [run], finished: [end], chore: Fold }] }
members: [{ name: Pat, approver: true }, { name: Ana }, { name: Ben }]
chores: [{ name: Fold, assignees: [Ana, Ben], criteria: shared_first }]
start: 2027-03-01T08:00
home: { sensor.dryer: run }
steps:
  - { at: 2027-03-01T09:00, home: { sensor.dryer: end }, expect: { shares: { Fold/Ana: { due: 2027-03-01T11:00 } } } }
  - complete: { chore: Fold, member: Ben, by: Pat }
  - { at: 2027-03-03T09:00, home: { sensor.dryer: run } }
  - { at: 2027-03-03T10:00, home: { sensor.dryer: end }, expect: { shares: { Fold/Ben: { due: 2027-03-03T12:00, can_claim: true } } } }
  - complete: { chore: Fold, member: Ben, by: Pat }
  - { home: { sensor.dryer: run } }
  - { at: 2027-03-03T11:00, home: { sensor.dryer: end }, expect: { shares: { Fold/Ben: { due: 2027-03-03T13:00, can_claim: true } } } }
