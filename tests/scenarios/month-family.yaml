# Mo is 5 and Kit is 12. The settings are those that the editor chooses. 1 March 2027 is a Monday.
name: A month in a family, with a sick day, a second home and school holidays
household: { time_zone: Europe/Berlin }
members:
  - { name: Mo }
  - { name: Kit, away: { start: 2027-03-12T16:00, repeat: "FREQ=WEEKLY;INTERVAL=2", for: 7d } }
  - { name: Pat, approver: true }
  - { name: Sam, approver: true }
chores:
  - { name: Bag, points: 1, assignees: [Mo, Kit], auto_approve: true, due: 2027-03-01T07:30, repeat: "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR", overdue: clear_and_mark_missed, due_day_only: true }
  - { name: Dishes, points: 2, assignees: [Kit, Sam], criteria: rotation, due: 2027-03-01T19:30, repeat: FREQ=DAILY, overdue: clear_and_mark_missed, due_day_only: true }
  - { name: Bins, points: 3, assignees: [Kit], cover: Pat, due: 2027-03-04T07:00, repeat: "FREQ=WEEKLY;INTERVAL=2", overdue: clear_and_mark_missed, late_claims: false, claims_from: ["18:00"] }
  - { name: Piano, points: 1, assignees: [Kit], times: 3, max_per_day: 1, due: 2027-03-07, repeat: "FREQ=WEEKLY;BYDAY=SU", overdue: clear_and_mark_missed, late_claims: false }
  - { name: Wash the car, points: 10, assignees: anyone, criteria: shared_first, reset: manual }
start: 2027-03-01T06:00
steps:
  # Week 1: Kit forgets the dishes once, and keeps the turn.
  - pause: { member: Mo, by: Pat, from: 2027-03-22, until: 2027-03-29, chores: [Bag] }
  - pause: { member: Kit, by: Pat, from: 2027-03-22, until: 2027-03-29, chores: [Bag] }
  - { at: 2027-03-01T07:10, claim: { chore: Bag, member: Mo } }
  - { at: 2027-03-01T07:15, claim: { chore: Bag, member: Kit } }
  - { at: 2027-03-01T17:00, complete: { chore: Piano, member: Kit, by: Pat } }
  - { claim: { chore: Piano, member: Kit }, refused: max_per_day }
  - { at: 2027-03-01T19:00, complete: { chore: Dishes, member: Kit, by: Sam } }
  - { at: 2027-03-02T07:10, claim: { chore: Bag, member: Mo } }
  - { at: 2027-03-02T07:15, claim: { chore: Bag, member: Kit } }
  - { at: 2027-03-02T19:00, complete: { chore: Dishes, member: Sam, by: Sam } }
  - { at: 2027-03-03T07:10, claim: { chore: Bag, member: Mo } }
  - { at: 2027-03-03T07:15, claim: { chore: Bag, member: Kit } }
  - { at: 2027-03-03T17:00, complete: { chore: Piano, member: Kit, by: Pat } }
  - { at: 2027-03-03T17:59, claim: { chore: Bins, member: Kit }, refused: not_in_claim_window }
  - { at: 2027-03-03T18:00, claim: { chore: Bins, member: Kit } }
  - { at: 2027-03-04T07:10, claim: { chore: Bag, member: Mo } }
  - { at: 2027-03-04T07:15, claim: { chore: Bag, member: Kit } }
  - at: 2027-03-04T08:00
    approve: { chore: Bins, member: Kit, by: Pat }
    expect: { chores: { Dishes: { turn: Kit } }, shares: { Dishes/Kit: { missed: 1, streak: 0, due: 2027-03-04T19:30 } } }
  - { at: 2027-03-04T19:00, complete: { chore: Dishes, member: Kit, by: Sam } }
  - { at: 2027-03-05T07:10, claim: { chore: Bag, member: Mo } }
  - { at: 2027-03-05T07:15, claim: { chore: Bag, member: Kit } }
  - { at: 2027-03-05T19:00, complete: { chore: Dishes, member: Sam, by: Sam } }
  - { at: 2027-03-06T09:00, claim: { chore: Bag, member: Mo }, refused: not_in_claim_window }
  - claim: { chore: Wash the car, member: Mo }
  - { claim: { chore: Wash the car, member: Kit }, refused: completed_by_other }
  - approve: { chore: Wash the car, member: Mo, by: Sam }
  - { at: 2027-03-06T17:00, complete: { chore: Piano, member: Kit, by: Pat } }
  - { at: 2027-03-06T19:00, complete: { chore: Dishes, member: Kit, by: Sam } }
  - { at: 2027-03-07T19:00, complete: { chore: Dishes, member: Sam, by: Sam } }
  - at: 2027-03-08T00:00
    expect:
      members: { Mo: { points: 15, missed: 0 }, Kit: { points: 17, missed: 1 }, Sam: { points: 6 } }
      shares:
        Bag/Mo: { streak: 5 }
        Dishes/Kit: { streak: 2 }
        Bins/Kit: { streak: 1, due: 2027-03-18T07:00 }
        Piano/Kit: { streak: 1, state: pending, due: 2027-03-14 }

  # Week 2: Mo is ill on Tuesday, which is entered on Wednesday. Kit leaves on Friday.
  - { at: 2027-03-08T07:10, claim: { chore: Bag, member: Mo } }
  - { at: 2027-03-08T07:15, claim: { chore: Bag, member: Kit } }
  - { at: 2027-03-08T17:00, complete: { chore: Piano, member: Kit, by: Pat } }
  - { at: 2027-03-08T19:00, complete: { chore: Dishes, member: Kit, by: Sam } }
  - { at: 2027-03-09T07:10, claim: { chore: Bag, member: Kit } }
  - { at: 2027-03-09T19:00, complete: { chore: Dishes, member: Sam, by: Sam } }
  - { at: 2027-03-10T06:45, expect: { shares: { Bag/Mo: { streak: 0, missed: 1 } } } }
  - pause: { member: Mo, by: Pat, from: 2027-03-09, until: 2027-03-09 }
    expect: { members: { Mo: { paused: false, missed: 0 } }, shares: { Bag/Mo: { streak: 6, missed: 0, state: due } } }
  # The miss was forgiven before quiet hours ended, so nobody hears of it.
  - { at: 2027-03-10T07:00, expect: { sent: [] } }
  - { at: 2027-03-10T07:10, claim: { chore: Bag, member: Mo } }
  - { at: 2027-03-10T07:15, claim: { chore: Bag, member: Kit } }
  - { at: 2027-03-10T17:00, complete: { chore: Piano, member: Kit, by: Pat } }
  - { at: 2027-03-10T19:00, complete: { chore: Dishes, member: Kit, by: Sam } }
  - { at: 2027-03-11T07:10, claim: { chore: Bag, member: Mo } }
  - { at: 2027-03-11T07:15, claim: { chore: Bag, member: Kit } }
  - { at: 2027-03-11T19:00, complete: { chore: Dishes, member: Sam, by: Sam } }
  - { at: 2027-03-12T07:10, claim: { chore: Bag, member: Mo } }
  - { at: 2027-03-12T07:15, claim: { chore: Bag, member: Kit } }
  - { at: 2027-03-12T15:59, expect: { chores: { Dishes: { turn: Kit } } } }
  - { at: 2027-03-12T16:00, expect: { chores: { Dishes: { turn: Sam } }, members: { Kit: { paused: true } } } }
  - { at: 2027-03-12T19:00, complete: { chore: Dishes, member: Sam, by: Sam } }
  - { at: 2027-03-13T19:00, complete: { chore: Dishes, member: Sam, by: Sam } }
  - { at: 2027-03-14T19:00, complete: { chore: Dishes, member: Sam, by: Sam } }
  # Piano twice is no miss in a week that Kit left early.
  - at: 2027-03-15T00:00
    expect:
      members: { Mo: { points: 19, missed: 0 }, Kit: { points: 28, missed: 1 }, Sam: { points: 16 } }
      shares: { Bag/Mo: { streak: 9 }, Bag/Kit: { streak: 10 }, Piano/Kit: { streak: 1, missed: 0, due: 2027-03-21 } }

  # Week 3: Pat covers the bins. Kit is back on Friday, and plays only twice.
  - { at: 2027-03-15T07:10, claim: { chore: Bag, member: Mo } }
  - { at: 2027-03-15T19:00, complete: { chore: Dishes, member: Sam, by: Sam } }
  - { at: 2027-03-16T07:10, claim: { chore: Bag, member: Mo } }
  - { at: 2027-03-16T19:00, complete: { chore: Dishes, member: Sam, by: Sam } }
  - { at: 2027-03-17T07:45, expect: { shares: { Bag/Mo: { state: overdue }, Bins/Kit: { taken_by: Pat } } } }
  - claim: { chore: Bag, member: Mo }
  - { at: 2027-03-17T19:00, complete: { chore: Dishes, member: Sam, by: Sam } }
  - complete: { chore: Bins, member: Pat, by: Pat }
  - { at: 2027-03-18T07:10, claim: { chore: Bag, member: Mo } }
  - { at: 2027-03-18T19:00, complete: { chore: Dishes, member: Sam, by: Sam } }
  - { at: 2027-03-19T07:10, claim: { chore: Bag, member: Mo } }
  - at: 2027-03-19T16:00
    expect:
      chores: { Dishes: { turn: Kit } }
      shares: { Bag/Kit: { state: pending, streak: 10 }, Bins/Kit: { taken_by: null, due: 2027-04-01T07:00 } }
  - { at: 2027-03-19T17:00, complete: { chore: Piano, member: Kit, by: Pat } }
  # Nobody answers this claim until morning, which holds nothing up.
  - { at: 2027-03-19T19:00, claim: { chore: Dishes, member: Kit } }
  - { at: 2027-03-20T08:00, expect: { chores: { Dishes: { turn: Sam, waiting: 1 } } } }
  - approve: { chore: Dishes, member: Kit, by: Pat }
  - { at: 2027-03-20T17:00, complete: { chore: Piano, member: Kit, by: Pat } }
  - { at: 2027-03-20T19:00, complete: { chore: Dishes, member: Sam, by: Sam } }
  - { at: 2027-03-21T19:00, complete: { chore: Dishes, member: Kit, by: Sam } }
  - at: 2027-03-22T00:00
    expect:
      members: { Mo: { points: 24 }, Kit: { points: 34, missed: 2 }, Sam: { points: 26 }, Pat: { points: 3 } }
      shares: { Bag/Mo: { streak: 14, state: paused }, Piano/Kit: { streak: 0, missed: 1 } }

  # Week 4: no school. Pat does Kit's dishes once they are late, and is paid for them.
  - { at: 2027-03-22T17:00, complete: { chore: Piano, member: Kit, by: Pat } }
  - { at: 2027-03-22T19:00, complete: { chore: Dishes, member: Sam, by: Sam } }
  - { at: 2027-03-23T17:00, complete: { chore: Piano, member: Kit, by: Pat } }
  - { at: 2027-03-23T19:00, complete: { chore: Dishes, member: Kit, by: Sam } }
  - { at: 2027-03-24T19:00, complete: { chore: Dishes, member: Sam, by: Sam } }
  - { at: 2027-03-25T17:00, complete: { chore: Piano, member: Kit, by: Pat } }
  - { at: 2027-03-25T20:30, stand_in: { chore: Dishes, member: Pat, for: Kit, by: Pat } }
  - { at: 2027-03-26T08:00, expect: { chores: { Dishes: { turn: Sam } } } }
  - { at: 2027-03-26T19:00, complete: { chore: Dishes, member: Sam, by: Sam } }
  - { at: 2027-03-27T19:00, complete: { chore: Dishes, member: Sam, by: Sam } }
  # The clocks go forward, and the dishes are still due at 19:30.
  - { at: 2027-03-28T19:29, expect: { shares: { Dishes/Sam: { state: due } } } }
  - { at: 2027-03-28T19:30, expect: { shares: { Dishes/Sam: { state: overdue } } } }
  - complete: { chore: Dishes, member: Sam, by: Sam }
  - at: 2027-03-29T00:00
    expect:
      members: { Mo: { points: 24, missed: 0 }, Kit: { points: 39, missed: 2 }, Sam: { points: 36 }, Pat: { points: 5 } }
      shares: { Dishes/Kit: { streak: 7 }, Dishes/Sam: { streak: 18 }, Piano/Kit: { streak: 1 } }

  # Week 5: school begins on Tuesday, but Kit is away until Friday. Pat forgets the bins.
  - { at: 2027-03-29T19:00, complete: { chore: Dishes, member: Sam, by: Sam } }
  - { at: 2027-03-30T07:10, claim: { chore: Bag, member: Mo } }
  - { claim: { chore: Bag, member: Kit }, refused: paused }
  - { at: 2027-03-30T19:00, complete: { chore: Dishes, member: Sam, by: Sam } }
  - { at: 2027-03-31T07:10, claim: { chore: Bag, member: Mo } }
  - { at: 2027-03-31T19:00, complete: { chore: Dishes, member: Sam, by: Sam } }
  - { at: 2027-04-01T07:00, claim: { chore: Bins, member: Pat, for: Kit }, refused: too_late }
  - { at: 2027-04-01T07:10, claim: { chore: Bag, member: Mo } }
  - { at: 2027-04-01T19:00, complete: { chore: Dishes, member: Sam, by: Sam } }
  - { at: 2027-04-02T07:10, claim: { chore: Bag, member: Mo } }
  - { at: 2027-04-02T15:59, expect: { members: { Kit: { paused: true } } } }
  - at: 2027-04-02T16:00
    expect:
      members:
        Mo: { points: 28, completed: 19, missed: 0 }
        Kit: { points: 39, completed: 29, missed: 2, paused: false }
        Sam: { points: 44, completed: 22, missed: 0 }
        Pat: { points: 5, completed: 2, missed: 1 }
      chores: { Dishes: { turn: Kit }, Wash the car: { state: approved } }
      shares:
        Bag/Mo: { streak: 18 }
        Bag/Kit: { streak: 10, missed: 0 }
        Bins/Kit: { streak: 1, missed: 0, due: 2027-04-15T07:00, taken_by: null }
