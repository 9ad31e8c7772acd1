# The settings are those of the adults-only set-up and the rota template. 11 October 2027 is a Monday.
#
#   Due      17 Oct  24 Oct  31 Oct  7 Nov  14 Nov
#   Bath     Ana     Ben     Cy      Ana    Ben
#   Kitchen  Ben     Cy      Ana     Ben    Cy
#   Floors   Cy      Ana     Ben     Cy     Ana
name: A month in a shared flat, whose three jobs stay one each through holidays and swaps
household: { time_zone: Europe/Berlin, approvals: false, points: false }
members: [{ name: Ana, approver: true }, { name: Ben, approver: true }, { name: Cy, approver: true }]
chores:
  - { name: Bath, assignees: [Ana, Ben, Cy], criteria: rotation, rotation_pick: calendar, due: 2027-10-17, repeat: FREQ=WEEKLY, nag_every: 1w }
  - { name: Kitchen, assignees: [Ben, Cy, Ana], criteria: rotation, rotation_pick: calendar, due: 2027-10-17, repeat: FREQ=WEEKLY, nag_every: 1w }
  - { name: Floors, assignees: [Cy, Ana, Ben], criteria: rotation, rotation_pick: calendar, due: 2027-10-17, repeat: FREQ=WEEKLY, nag_every: 1w }
start: 2027-10-11T09:00
steps:
  # Week 1: Cy books a holiday, and does the floors two days late.
  - pause: { member: Cy, by: Cy, from: 2027-10-20, until: 2027-10-26 }
    expect: { chores: { Bath: { turn: Ana }, Kitchen: { turn: Ben }, Floors: { turn: Cy } } }
  - { claim: { chore: Bath, member: Ben }, refused: not_your_turn }
  - at: 2027-10-13T19:00
    claim: { chore: Bath, member: Ana }
    expect: { shares: { Bath/Ana: { state: approved } }, chores: { Bath: { waiting: 0 } }, sent: [] }
  - { at: 2027-10-17T11:00, claim: { chore: Kitchen, member: Ben } }
  - at: 2027-10-18T08:00
    expect:
      chores: { Bath: { turn: Ben }, Kitchen: { turn: Cy }, Floors: { turn: Cy, state: overdue } }
      sent: [overdue/Cy]
  - at: 2027-10-19T18:00
    claim: { chore: Floors, member: Cy }
    expect:
      chores: { Bath: { turn: Ben }, Kitchen: { turn: Cy }, Floors: { turn: Ana } }
      shares: { Floors/Ana: { state: pending, due: 2027-10-24 } }

  # Week 2: Cy's kitchen is lent to the next on its list.
  - at: 2027-10-20T00:00
    expect:
      members: { Cy: { paused: true } }
      chores: { Bath: { turn: Ben }, Kitchen: { turn: Ana }, Floors: { turn: Ana } }
  - { at: 2027-10-23T10:00, claim: { chore: Kitchen, member: Ana } }
  - { at: 2027-10-23T11:00, claim: { chore: Floors, member: Ana } }
  - { at: 2027-10-24T17:00, claim: { chore: Bath, member: Ben } }

  # Week 3: Cy comes back to the bath, and the other two swap jobs.
  - at: 2027-10-25T08:00
    expect: { chores: { Bath: { turn: Ana }, Kitchen: { turn: Ana }, Floors: { turn: Ben } }, sent: [] }
  - at: 2027-10-27T00:00
    expect: { chores: { Bath: { turn: Cy }, Kitchen: { turn: Ana }, Floors: { turn: Ben } } }
  - at: 2027-10-27T18:00
    offer_swap: { chore: Kitchen, member: Ana, occurrence: 2027-10-31, for_chore: Floors, for_occurrence: 2027-10-31 }
    expect: { chores: { Kitchen: { turn: Ana }, Floors: { turn: Ben } }, sent: [takeover/Ben] }
  - answer_swap: { chore: Kitchen, member: Ben, occurrence: 2027-10-31, agree: true }
    expect: { chores: { Bath: { turn: Cy }, Kitchen: { turn: Ben }, Floors: { turn: Ana } }, sent: [takeover/Ana] }
  - { claim: { chore: Kitchen, member: Ana }, refused: not_your_turn }
  - book_holiday: { by: Ana, from: 2027-11-01, until: 2027-11-07 }
  # Ben taps too soon, and takes it back.
  - { at: 2027-10-30T10:00, claim: { chore: Kitchen, member: Ben } }
  - at: 2027-10-30T10:01
    take_back: { chore: Kitchen, member: Ben }
    expect: { chores: { Kitchen: { turn: Ben, state: pending } } }
  - { at: 2027-10-30T12:00, claim: { chore: Floors, member: Ana } }
  - { at: 2027-10-30T15:00, claim: { chore: Kitchen, member: Ben } }
  # The clocks go back, so this Sunday has a 25th hour.
  - at: 2027-10-31T23:30
    expect: { shares: { Bath/Cy: { state: due } }, sent: [] }
  - claim: { chore: Bath, member: Cy }

  # Week 4: everyone is away, and nothing waits for them afterwards.
  - at: 2027-11-01T00:00
    expect: { shares: { Bath/Ana: { state: paused, due: 2027-11-07 } } }
  - at: 2027-11-08T08:00
    expect:
      chores:
        Bath: { turn: Ben, state: pending }
        Kitchen: { turn: Cy, state: pending }
        Floors: { turn: Ana, state: pending }
      shares: { Bath/Ben: { due: 2027-11-14 }, Kitchen/Cy: { due: 2027-11-14 }, Floors/Ana: { due: 2027-11-14 } }
      sent: []

  # Week 5: Ben swaps this week's bath for Cy's next.
  - offer_swap: { chore: Bath, member: Ben, occurrence: 2027-11-14, for_occurrence: 2027-11-21 }
  - answer_swap: { chore: Bath, member: Cy, occurrence: 2027-11-14, agree: true }
  - { at: 2027-11-13T10:00, claim: { chore: Bath, member: Cy } }
  - { at: 2027-11-13T11:00, claim: { chore: Kitchen, member: Cy } }
  - { at: 2027-11-14T16:00, claim: { chore: Floors, member: Ana } }
  - at: 2027-11-15T00:00
    expect:
      chores: { Bath: { turn: Ben }, Kitchen: { turn: Ana }, Floors: { turn: Ben } }
      members:
        Ana: { completed: 5, missed: 0, takeovers: 0 }
        Ben: { completed: 3, missed: 0, takeovers: 0 }
        Cy: { completed: 4, missed: 0, takeovers: 0 }
  - { at: 2027-11-20T10:00, claim: { chore: Bath, member: Ben } }
  - claim: { chore: Floors, member: Ben }
  - claim: { chore: Kitchen, member: Ana }
  - at: 2027-11-22T00:00
    expect: { chores: { Bath: { turn: Ana }, Kitchen: { turn: Ben }, Floors: { turn: Cy } } }
