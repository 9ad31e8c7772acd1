household:
  name: The Lees
  time_zone: Europe/Berlin
  language: en
  missed_penalty: 2
  takeovers_per_week: 3
  currency: stars
  currency_singular: star
  pocket_money: { rate: 0.1, currency: EUR }
members:
  - { name: Pat, admin: true, uses_points: false, weekly_report: true }
  - { name: Sam, approver: true, morning_summary: '07:30' }
  - { name: Ana, points: 12.5, picture: 🦊 }
  - { name: Zoë, paused: 2027-03-14 }
chores:
  - { name: Dishes, points: 5, assignees: [Ana, Zoë], criteria: rotation, due: 2027-03-10T18:00, repeat: FREQ=DAILY, cover: Sam }
  - { name: Bins, assignees: [Ana, Sam], criteria: shared_first, due: 2027-03-11, repeat: 'FREQ=WEEKLY;BYDAY=TH', room: Yard, labels: [outside] }
  - { name: Filter, assignees: [Pat], due: 2027-04-01, repeat_after: 3mo, nag_every: 1w, effort: 20 }
  - { name: Wash, assignees: anyone, on_demand: true, then: Hang it up, checklist: [Sort, Load] }
  - { name: Hang it up, assignees: [Sam], on_demand: true, photo_proof: optional }
  - { name: Mow, assignees: [Sam], due: 2027-05-01, repeat: FREQ=WEEKLY, season: [5, 6, 7, 8], overdue: clear_and_mark_missed }
rewards:
  - { name: Ice cream, cost: 15, costs: { Zoë: 10 } }
  - { name: Front seat, cost: 5, stock: 1, members: [Ana], auto_approve: true }
bonuses: [{ name: Being kind, points: 3 }]
penalties: [{ name: Slammed door, points: 2 }]
goals:
  - { name: Silver, metric: points, threshold: 500, prize: { multiplier: 1.1 }, upkeep: { points: 50, every: week } }
  - { name: Birthday, members: [Ana], yearly_on: 03-14, prize: { points: 50 } }
  - { name: Family goal, together: true, threshold: 100, every: month, prize: { rewards: [Ice cream] } }
