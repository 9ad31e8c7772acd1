# The settings are those that the editor chooses. 16 October 2027 is a Saturday; the clocks go back on 7 November.
name: A month alone, with a washer that asks for its washing to be hung up, and a filter every three months
household:
  time_zone: America/New_York
  approvals: false
  points: false
  housekeeping:
    enabled: true
    notify: [Jo]
    appliances: [{ name: Washer, entity: sensor.washer_watts, above: 5, chore: Hang it up }]
members: [{ name: Jo, approver: true }]
chores:
  - { name: Hang it up, assignees: [Jo], on_demand: true }
  - { name: Filter, assignees: [Jo], due: 2027-10-23, repeat_after: 3mo, nag_every: 1w }
start: 2027-10-16T08:00
home: { sensor.washer_watts: 0 }
steps:
  # A wash ends once the washer has been still for five minutes, and leaves two hours.
  - { at: 2027-10-16T09:00, home: { sensor.washer_watts: 400 } }
  - at: 2027-10-16T10:00
    home: { sensor.washer_watts: 1 }
    expect: { shares: { Hang it up/Jo: { state: pending, due: null } }, sent: [] }
  - at: 2027-10-16T10:05
    expect: { shares: { Hang it up/Jo: { due: 2027-10-16T12:05 } }, sent: [appliance_done/Jo] }
  - at: 2027-10-16T11:30
    claim: { chore: Hang it up, member: Jo }
    expect: { shares: { Hang it up/Jo: { state: pending, due: null, streak: 1 } }, sent: [] }
  - take_back: { chore: Hang it up, member: Jo }
    expect: { shares: { Hang it up/Jo: { state: due, due: 2027-10-16T12:05, streak: 0 } }, sent: [] }
  - { at: 2027-10-16T11:50, claim: { chore: Hang it up, member: Jo } }

  # A week with no washing asks for nothing, and costs no streak.
  - at: 2027-10-23T09:00
    home: { sensor.washer_watts: 400 }
    expect: { shares: { Hang it up/Jo: { due: null, streak: 1 }, Filter/Jo: { state: due } }, sent: [] }
  - { at: 2027-10-23T10:00, home: { sensor.washer_watts: 1 } }
  - at: 2027-10-23T12:05
    expect: { shares: { Hang it up/Jo: { state: overdue } }, sent: [appliance_done/Jo, overdue/Jo] }
  # A second load gives the first no more time.
  - { at: 2027-10-23T13:00, home: { sensor.washer_watts: 400 } }
  - { at: 2027-10-23T14:00, home: { sensor.washer_watts: 1 } }
  - at: 2027-10-23T14:05
    expect: { shares: { Hang it up/Jo: { state: overdue, due: 2027-10-23T12:05 } }, sent: [appliance_done/Jo] }
  - claim: { chore: Hang it up, member: Jo }
    expect: { shares: { Hang it up/Jo: { due: null, streak: 2 } } }

  # The filter is late from midnight, which is said in the morning, and then once a week.
  - { at: 2027-10-24T06:59, expect: { shares: { Filter/Jo: { state: overdue } }, sent: [] } }
  - { at: 2027-10-24T07:00, expect: { sent: [overdue/Jo] } }
  - { at: 2027-10-31T06:59, expect: { sent: [] } }
  - { at: 2027-10-31T07:00, expect: { sent: [overdue/Jo] } }
  # Days away do not cancel it.
  - pause: { member: Jo, by: Jo, from: 2027-11-01, until: 2027-11-04 }
  - { at: 2027-11-04T23:59, expect: { shares: { Filter/Jo: { state: paused, due: 2027-10-23 } }, sent: [] } }
  - { at: 2027-11-05T08:00, expect: { shares: { Filter/Jo: { state: overdue, due: 2027-10-23 } } } }

  # Two hours are two hours, also on the night that has 01:50 twice.
  - { at: 2027-11-06T23:45, home: { sensor.washer_watts: 400 } }
  - { at: 2027-11-07T00:45, home: { sensor.washer_watts: 1 } }
  - { at: 2027-11-07T01:49-05:00, expect: { shares: { Hang it up/Jo: { state: due } }, sent: [] } }
  - { at: 2027-11-07T01:50-05:00, expect: { shares: { Hang it up/Jo: { state: overdue } }, sent: [] } }
  - { at: 2027-11-07T06:59, expect: { sent: [] } }
  # The washing and the filter are one interruption.
  - { at: 2027-11-07T07:00, expect: { sent: [appliance_done/Jo, overdue/Jo] } }
  - { at: 2027-11-07T08:00, claim: { chore: Hang it up, member: Jo } }

  # The filter is changed on Tuesday and logged on Wednesday. Three months count from Tuesday.
  - at: 2027-11-10T08:00
    claim: { chore: Filter, member: Jo, made_at: 2027-11-09T19:00 }
    expect: { shares: { Filter/Jo: { state: pending, due: 2028-02-09, last_completed: 2027-11-09T19:00 } } }

  # A wash that ends during a power cut is noticed afterwards.
  - { at: 2027-11-13T09:00, home: { sensor.washer_watts: 400 } }
  - { at: 2027-11-13T09:30, server: stop }
  - { at: 2027-11-13T10:00, home: { sensor.washer_watts: 0 } }
  - { at: 2027-11-13T11:00, server: start }
  - at: 2027-11-13T11:05
    expect: { shares: { Hang it up/Jo: { due: 2027-11-13T13:05 } }, sent: [appliance_done/Jo] }
  - claim: { chore: Hang it up, member: Jo }
  - at: 2027-11-16T08:00
    expect:
      members: { Jo: { completed: 5, missed: 0 } }
      shares: { Hang it up/Jo: { due: null, streak: 4 } }
      sent: []
  - { at: 2028-02-09T08:00, expect: { shares: { Filter/Jo: { state: due } }, sent: [] } }
