name: A thermostat that cools is set higher, and one with no setback for cooling is left
household:
  time_zone: Europe/Berlin
  housekeeping:
    enabled: true
    notify: [Pat]
    people: [person.pat]
    thermostats: [{ entity: climate.den, setback: 16, cool_setback: 27 }, { entity: climate.loft, setback: 16 }]
members: [{ name: Ana, points: 20 }, { name: Pat, approver: true }]
chores: []
start: 2027-03-01T08:00
home:
  person.pat: not_home
  climate.den: { state: cool, temperature: 22 }
  climate.loft: { state: cool, temperature: 22 }
steps:
  - { at: 2027-03-01T08:30, expect: { calls: [], held: [climate.set_temperature/climate.den], sent: [confirm_call/Pat] } }
  - confirm: { by: Pat }
    expect: { home: { climate.den: { temperature: 27 }, climate.loft: { temperature: 22 } } }
  - home: { person.pat: home }
    expect: { calls: [climate.set_temperature/climate.den], home: { climate.den: { temperature: 22 } } }
---
name: A range is widened, never narrowed, and both its ends return
household:
  time_zone: Europe/Berlin
  housekeeping:
    enabled: true
    notify: [Pat]
    people: [person.pat]
    thermostats:
      - { entity: climate.den, setback: 16, cool_setback: 27 }
      - { entity: climate.loft, setback: 16, cool_setback: 27 }
      - { entity: climate.shed, setback: 16, cool_setback: 27 }
members: [{ name: Ana, points: 20 }, { name: Pat, approver: true }]
chores: []
start: 2027-03-01T08:00
home:
  person.pat: not_home
  climate.den: { state: heat_cool, target_temp_low: 20, target_temp_high: 24 }
  climate.loft: { state: heat_cool, target_temp_low: 12, target_temp_high: 24 }
  climate.shed: { state: heat_cool, target_temp_low: 10, target_temp_high: 30 }
steps:
  - at: 2027-03-01T08:30
    confirm: { by: Pat }
    expect:
      calls: [climate.set_temperature/climate.den, climate.set_temperature/climate.loft]
      home:
        climate.den: { target_temp_low: 16, target_temp_high: 27 }
        climate.loft: { target_temp_low: 12, target_temp_high: 27 }
  - home: { person.pat: home }
    expect:
      home:
        climate.den: { target_temp_low: 20, target_temp_high: 24 }
        climate.loft: { target_temp_low: 12, target_temp_high: 24 }
---
name: In Fahrenheit a setback keeps to the thermostat’s step and limits
household:
  time_zone: Europe/Berlin
  housekeeping:
    enabled: true
    notify: [Pat]
    people: [person.pat]
    thermostats: [{ entity: climate.den, setback: 61.6 }, { entity: climate.loft, setback: 16 }]
members: [{ name: Ana, points: 20 }, { name: Pat, approver: true }]
chores: []
start: 2027-03-01T08:00
home:
  person.pat: not_home
  climate.den: { state: heat, temperature: 70, target_temp_step: 1 }
  climate.loft: { state: heat, temperature: 68, min_temp: 45, max_temp: 95 }
steps:
  - at: 2027-03-01T08:30
    confirm: { by: Pat }
    expect: { home: { climate.den: { temperature: 62 }, climate.loft: { temperature: 45 } } }
  - home: { person.pat: home }
    expect: { home: { climate.den: { temperature: 70 }, climate.loft: { temperature: 68 } } }
---
name: A thermostat that is silent when the family returns is put back once it is heard
household:
  time_zone: Europe/Berlin
  housekeeping:
    enabled: true
    notify: [Pat]
    people: [person.pat]
    thermostats: [{ entity: climate.den, setback: 16 }]
members: [{ name: Ana, points: 20 }, { name: Pat, approver: true }]
chores: []
start: 2027-03-01T08:00
home:
  person.pat: not_home
  climate.den: { state: heat, temperature: 21 }
steps:
  - { at: 2027-03-01T08:30, confirm: { by: Pat } }
  - { home: { climate.den: unavailable, person.pat: home }, expect: { calls: [] } }
  - { at: 2027-03-01T09:00, home: { climate.den: heat }, expect: { home: { climate.den: { temperature: 21 } } } }
---
name: The house waits for as long as someone is approaching
household:
  time_zone: Europe/Berlin
  housekeeping:
    enabled: true
    notify: [Pat]
    people: [person.pat]
    lights: [light.hall]
    proximity: [{ entity: sensor.pat_direction }]
members: [{ name: Ana, points: 20 }, { name: Pat, approver: true }]
chores: []
start: 2027-03-01T08:00
home:
  person.pat: not_home
  light.hall: "on"
  sensor.pat_direction: towards
steps:
  - { at: 2027-03-01T12:00, expect: { calls: [] } }
  - { home: { sensor.pat_direction: stationary }, expect: { calls: [light.turn_off/light.hall] } }
---
name: Someone who approaches from far away is not due back
household:
  time_zone: Europe/Berlin
  housekeeping:
    enabled: true
    notify: [Pat]
    people: [person.pat]
    lights: [light.hall]
    proximity: [{ entity: sensor.pat_direction, distance: sensor.pat_distance, within: 5000 }]
members: [{ name: Ana, points: 20 }, { name: Pat, approver: true }]
chores: []
start: 2027-03-01T08:00
home:
  person.pat: not_home
  light.hall: "on"
  sensor.pat_direction: towards
  sensor.pat_distance: 4000
steps:
  - { at: 2027-03-01T09:00, expect: { calls: [] } }
  - { home: { sensor.pat_distance: 90000 }, expect: { calls: [light.turn_off/light.hall] } }
---
name: A calendar says who is due back, by the events that match
household:
  time_zone: Europe/Berlin
  housekeeping:
    enabled: true
    notify: [Pat]
    people: [person.pat]
    lights: [light.hall]
    calendars: [{ entity: calendar.family, matching: cleaner }]
members: [{ name: Ana, points: 20 }, { name: Pat, approver: true }]
chores: []
start: 2027-03-01T08:00
home:
  person.pat: not_home
  light.hall: "on"
  calendar.family:
    state: "off"
    events:
      - { summary: The Cleaner, start: 2027-03-01T09:15, end: 2027-03-01T11:00 }
      - { summary: Dentist, start: 2027-03-01T10:00, end: 2027-03-01T10:30 }
steps:
  - { at: 2027-03-01T09:44, expect: { calls: [] } }
  - { at: 2027-03-01T09:45, expect: { calls: [light.turn_off/light.hall] } }
---
name: With a calendar of shifts, someone is due back when one ends
household:
  time_zone: Europe/Berlin
  housekeeping:
    enabled: true
    notify: [Pat]
    people: [person.pat]
    lights: [light.hall]
    calendars: [{ entity: calendar.shifts, back_at: end }]
members: [{ name: Ana, points: 20 }, { name: Pat, approver: true }]
chores: []
start: 2027-03-01T08:00
home:
  person.pat: not_home
  light.hall: "on"
  calendar.shifts: { state: "on", events: [{ start: 2027-03-01T06:00, end: 2027-03-01T09:30 }] }
steps:
  - { at: 2027-03-01T09:59, expect: { calls: [] } }
  - { at: 2027-03-01T10:00, expect: { calls: [light.turn_off/light.hall] } }
---
name: A switch stands for guests, and a silent one might
household:
  time_zone: Europe/Berlin
  housekeeping:
    enabled: true
    notify: [Pat]
    people: [person.pat]
    lights: [light.hall]
    guests_when: input_boolean.guests
members: [{ name: Ana, points: 20 }, { name: Pat, approver: true }]
chores: []
start: 2027-03-01T08:00
home:
  person.pat: not_home
  light.hall: "on"
  input_boolean.guests: "on"
steps:
  - { at: 2027-03-01T10:00, home: { input_boolean.guests: unavailable }, expect: { calls: [] } }
  - { at: 2027-03-01T11:00, home: { input_boolean.guests: "off" }, expect: { calls: [] } }
  - { at: 2027-03-01T11:29, expect: { calls: [] } }
  - { at: 2027-03-01T11:30, expect: { calls: [light.turn_off/light.hall] } }
---
name: Guests who come by the calendar withdraw the heating question
household:
  time_zone: Europe/Berlin
  housekeeping:
    enabled: true
    notify: [Pat]
    people: [person.pat]
    guests_when: calendar.visitors
    thermostats: [{ entity: climate.den, setback: 16 }]
members: [{ name: Ana, points: 20 }, { name: Pat, approver: true }]
chores: []
start: 2027-03-01T08:00
home:
  person.pat: not_home
  calendar.visitors: "off"
  climate.den: { state: heat, temperature: 21 }
steps:
  - { at: 2027-03-01T08:30, expect: { held: [climate.set_temperature/climate.den] } }
  - { home: { calendar.visitors: "on" }, expect: { held: [] } }
  - { confirm: { by: Pat }, refused: nothing_held }
---
name: A calendar is a focus block for as long as it is on
household:
  time_zone: Europe/Berlin
  focus_when: { Pat: calendar.work }
  housekeeping:
    enabled: true
    notify: [Pat]
    appliances: [{ name: Washer, entity: sensor.washer, running: [run], finished: [done] }]
members: [{ name: Ana, points: 20 }, { name: Pat, approver: true }]
chores: []
start: 2027-03-01T08:00
home:
  calendar.work: "on"
  sensor.washer: run
steps:
  - { at: 2027-03-01T09:00, home: { sensor.washer: done }, expect: { sent: [] } }
  - { at: 2027-03-01T13:00, expect: { sent: [] } }
  - { home: { calendar.work: "off" }, expect: { sent: [appliance_done/Pat] } }
---
name: A switch is a focus block with housekeeping off
household:
  time_zone: Europe/Berlin
  focus_when: { Pat: input_boolean.busy }
members: [{ name: Ana, points: 20 }, { name: Pat, approver: true }]
chores: [{ name: Dishes, assignees: [Ana] }]
start: 2027-03-01T08:00
home:
  input_boolean.busy: "on"
steps:
  - { claim: { chore: Dishes, member: Ana }, expect: { sent: [] } }
  - { at: 2027-03-01T10:00, expect: { sent: [] } }
  - { home: { input_boolean.busy: "off" }, expect: { sent: [claim_waiting/Pat] } }
---
name: A chore’s call is made when it is approved, not when it is claimed
household:
  time_zone: Europe/Berlin
members: [{ name: Ana, points: 20 }, { name: Pat, approver: true }]
chores: [{ name: Homework, assignees: [Ana], call: { service: light.turn_on, entity: light.desk } }]
start: 2027-03-01T08:00
home:
  light.desk: "off"
steps:
  - { claim: { chore: Homework, member: Ana }, expect: { calls: [] } }
  - { approve: { chore: Homework, member: Ana, by: Pat }, expect: { calls: [light.turn_on/light.desk] } }
  - { resend: true, expect: { calls: [] } }
  - edit: { chore: Homework, call: { service: lock.unlock, entity: lock.shed }, by: Pat }
    refused: forbidden_call
---
name: A reward’s switch waits for a yes, and is asked about once
household:
  time_zone: Europe/Berlin
members: [{ name: Ana, points: 20 }, { name: Pat, approver: true }]
chores: []
rewards: [{ name: Screen time, cost: 5, call: { service: switch.turn_on, entity: switch.tv } }]
start: 2027-03-01T08:00
home:
  switch.tv: { state: "off", friendly_name: TV }
steps:
  - { redeem: { member: Ana, reward: Screen time }, expect: { held: [] } }
  - approve_reward: { member: Ana, reward: Screen time, by: Pat }
    expect: { calls: [], held: [switch.turn_on/switch.tv] }
  - grant_reward: { member: Ana, reward: Screen time, by: Pat }
    expect: { held: [switch.turn_on/switch.tv] }
  - { confirm: { by: Pat }, expect: { calls: [switch.turn_on/switch.tv], held: [] } }
---
name: A listed light that is made from a switch waits for a yes, and so does its group
household:
  time_zone: Europe/Berlin
  housekeeping:
    enabled: true
    notify: [Pat]
    people: [person.pat]
    lights: [light.hall, light.pump, light.garden]
members: [{ name: Ana, points: 20 }, { name: Pat, approver: true }]
chores: []
start: 2027-03-01T08:00
home:
  person.pat: not_home
  light.hall: "on"
  light.pump: { state: "on", platform: switch_as_x }
  light.garden: { state: "on", entity_id: [light.pump] }
steps:
  - at: 2027-03-01T08:30
    expect:
      calls: [light.turn_off/light.hall]
      held: [light.turn_off/light.pump, light.turn_off/light.garden]
      sent: [lights_off/Pat, confirm_call/Pat]
---
name: A yes is refused once the group has gained a lock
household:
  time_zone: Europe/Berlin
members: [{ name: Ana, points: 20 }, { name: Pat, approver: true }]
chores: []
start: 2027-03-01T08:00
home:
  group.den: { state: "on", entity_id: [light.den] }
steps:
  - ha_call: { service: homeassistant.turn_off, entity: group.den, by: Pat }
  - home: { group.den: { entity_id: [light.den, lock.den] } }
  - { confirm: { by: Pat }, refused: forbidden_call, expect: { calls: [] } }
