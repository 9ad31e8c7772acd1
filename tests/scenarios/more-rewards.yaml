name: A request keeps the price at which it was made, and the oldest is answered first
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, points: 50 }, { name: Pat, approver: true }]
rewards: [{ name: Film night, cost: 20 }]
start: 2027-03-01T08:00
steps:
  - redeem: { member: Ana, reward: Film night }
  - edit_reward: { reward: Film night, cost: 30, by: Pat }
  - redeem: { member: Ana, reward: Film night }
    expect: { members: { Ana: { points: 50, available: 0 } } }
  - server: stop
  - at: 2027-04-01T08:00
    server: start
  - approve_reward: { member: Ana, reward: Film night, by: Pat }
    expect: { members: { Ana: { points: 30, available: 0, earned: 50 } } }
  - resend: true
    expect: { members: { Ana: { points: 30, available: 0 } } }
  - disapprove_reward: { member: Ana, reward: Film night }
    expect: { members: { Ana: { points: 30, available: 30 } } }
  - disapprove_reward: { member: Ana, reward: Film night }
    refused: no_request
---
name: Only an approver says no to another's request, which is checked before anything else
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, points: 20 }, { name: Ben }, { name: Pat, approver: true }]
rewards: [{ name: Film night, cost: 20 }]
start: 2027-03-01T08:00
steps:
  - redeem: { member: Ana, reward: Film night }
  - disapprove_reward: { member: Ana, reward: Film night, by: Ben }
    refused: not_approver
  - disapprove_reward: { member: Zed, reward: Unicorn, by: Ben }
    refused: not_approver
  - disapprove_reward: { member: Ana, reward: Film night, by: Ana }
    expect: { members: { Ana: { available: 20 } } }
---
name: What is held is spent even after a penalty, and only what is free can be had in debt
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, points: 20 }, { name: Pat, approver: true }]
rewards: [{ name: Film night, cost: 20 }, { name: Sweet, cost: 0.01 }, { name: Hug, cost: 0 }]
penalties: [{ name: Slammed door, points: 5 }]
start: 2027-03-01T08:00
steps:
  - redeem: { member: Ana, reward: Film night }
  - apply: { member: Ana, preset: Slammed door, by: Pat }
    expect: { members: { Ana: { points: 15, available: -5, earned: 20 } } }
  - approve_reward: { member: Ana, reward: Film night, cost: 21, by: Pat }
    refused: not_enough_points
  - approve_reward: { member: Ana, reward: Film night, by: Pat }
    expect: { members: { Ana: { points: -5, available: -5 } } }
  - redeem: { member: Ana, reward: Sweet }
    refused: not_enough_points
  - redeem: { member: Ana, reward: Hug }
---
name: The refusals of a request come in their order
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
rewards: [{ name: Pony, cost: 500, stock: 0, members: [Ana] }]
start: 2027-03-01T08:00
steps:
  - redeem: { member: Ben, reward: Pony }
    refused: not_offered
  - redeem: { member: Ana, reward: Pony }
    refused: out_of_stock
  - edit_reward: { reward: Pony, stock: 1, by: Pat }
  - redeem: { member: Ana, reward: Pony }
    refused: not_enough_points
  - redeem: { member: Ana, reward: Unicorn }
    refused: unknown_reward
---
name: Lowering the stock or deleting a reward releases what cannot be given
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, points: 10 }, { name: Ben, points: 10 }, { name: Pat, approver: true }]
rewards: [{ name: Ticket, cost: 10, stock: 2 }]
start: 2027-03-01T08:00
steps:
  - redeem: { member: Ben, reward: Ticket }
    expect: { sent: [reward_request/Pat] }
  - redeem: { member: Ana, reward: Ticket }
  - edit_reward: { reward: Ticket, stock: 1, by: Pat }
    expect: { members: { Ana: { available: 10 }, Ben: { available: 0 } }, sent: [reward_answered/Ana] }
  - remove_reward: { reward: Ticket, by: Pat }
    expect: { members: { Ben: { points: 10, available: 10 } }, sent: [reward_answered/Ben] }
---
name: A member who leaves gives up their hold on the last one
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, points: 10 }, { name: Ben, points: 10 }, { name: Pat, approver: true }]
rewards: [{ name: Ticket, cost: 10, stock: 1 }]
start: 2027-03-01T08:00
steps:
  - redeem: { member: Ben, reward: Ticket }
  - remove_member: { member: Ben, by: Pat }
  - redeem: { member: Ana, reward: Ticket }
---
name: Each member pays their own price, and an approver may charge another once
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, points: 30 }, { name: Ben, points: 30 }, { name: Pat, approver: true }]
rewards: [{ name: Ice cream, cost: 15, costs: { Ben: 4.5 } }]
start: 2027-03-01T08:00
steps:
  - redeem: { member: Ana, reward: Ice cream }
  - redeem: { member: Ben, reward: Ice cream }
    expect: { members: { Ana: { available: 15 }, Ben: { available: 25.5 } } }
  - approve_reward: { member: Ana, reward: Ice cream, cost: 0, by: Pat }
    expect: { members: { Ana: { points: 30, available: 30 } } }
  - grant_reward: { member: Ben, reward: Ice cream, by: Pat }
    expect: { members: { Ben: { points: 25.5, available: 21 } } }
  - grant_reward: { member: Ben, reward: Ice cream, cost: 21.01, by: Pat }
    refused: not_enough_points
  - grant_reward: { member: Ben, reward: Ice cream, by: Ben }
    refused: not_approver
---
name: A reward that needs no asking is spent at once, stock and all
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, points: 10 }, { name: Pat, approver: true }]
rewards: [{ name: Story, cost: 3, stock: 1, auto_approve: true }]
start: 2027-03-01T08:00
steps:
  - redeem: { member: Ana, reward: Story }
    expect: { members: { Ana: { points: 7, available: 7 } }, sent: [] }
  - resend: true
    expect: { members: { Ana: { points: 7 } } }
  - approve_reward: { member: Ana, reward: Story, by: Pat }
    refused: no_request
  - redeem: { member: Ana, reward: Story }
    refused: out_of_stock
---
name: Saving holds nothing, and ends when the reward is had
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, points: 12 }, { name: Ben }, { name: Pat, approver: true }]
rewards: [{ name: Kite, cost: 10, members: [Ana] }, { name: Sweet, cost: 2, auto_approve: true }]
start: 2027-03-01T08:00
steps:
  - save_for: { member: Ben, reward: Kite }
    refused: not_offered
  - save_for: { member: Ana, reward: Kite }
    expect: { members: { Ana: { available: 12, saving_for: Kite } } }
  - redeem: { member: Ana, reward: Sweet }
  - redeem: { member: Ana, reward: Kite }
    expect: { members: { Ana: { available: 0, saving_for: Kite } } }
  - approve_reward: { member: Ana, reward: Kite, by: Pat }
    expect: { members: { Ana: { points: 0, saving_for: null } } }
---
name: A payout takes only what no request holds
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, points: 50 }, { name: Pat, approver: true }]
rewards: [{ name: Film night, cost: 20 }]
start: 2027-03-01T08:00
steps:
  - pay_out: { member: Ana, by: Pat }
    refused: no_pocket_money
  - configure: { pocket_money: { rate: 0.1, currency: EUR }, by: Pat }
  - redeem: { member: Ana, reward: Film night }
  - pay_out: { member: Ana, points: 30.01, by: Pat }
    refused: not_enough_points
  - pay_out: { member: Ana, points: 10, by: Pat }
    expect: { members: { Ana: { points: 40, available: 20 } }, sent: [points_changed/Ana] }
  - pay_out: { member: Ana, by: Pat }
    expect: { members: { Ana: { points: 20, available: 0, earned: 50 } } }
  - pay_out: { member: Ana, by: Pat }
    refused: not_enough_points
---
name: A changed amount is for one approval, and revoking takes back just that
household: { time_zone: Europe/Berlin }
members: [{ name: Ana }, { name: Pat, approver: true }]
chores: [{ name: Dishes, points: 5, assignees: [Ana], due: 2027-03-01T18:00, repeat: FREQ=DAILY }]
start: 2027-03-01T08:00
steps:
  - claim: { chore: Dishes, member: Ana }
  - approve: { chore: Dishes, member: Ana, points: 7.25, by: Pat }
    expect: { members: { Ana: { points: 7.25 } } }
  - revoke: { chore: Dishes, member: Ana, by: Pat }
    expect: { members: { Ana: { points: 0, earned: 0 } } }
  - complete: { chore: Dishes, member: Ana, points: 0, by: Pat }
    expect: { members: { Ana: { points: 0, completed: 1 } } }
  - at: 2027-03-02T08:00
    claim: { chore: Dishes, member: Ana }
  - approve: { chore: Dishes, member: Ana, by: Pat }
    expect: { members: { Ana: { points: 5, earned: 5 } } }
---
name: A mistake is reversed once, and a reward that is undone is back in stock
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, points: 10 }, { name: Pat, approver: true }]
rewards: [{ name: Ticket, cost: 10, stock: 1, auto_approve: true }]
start: 2027-03-01T08:00
steps:
  - redeem: { member: Ana, reward: Ticket }
  - reverse: { entry: last, by: Ana }
    refused: not_approver
  - reverse: { entry: last, by: Pat }
    expect: { members: { Ana: { points: 10, earned: 10 } } }
  - reverse: { entry: last, by: Pat }
    refused: already_reversed
  - redeem: { member: Ana, reward: Ticket }
  - adjust: { member: Ana, points: 100, by: Pat }
    expect: { members: { Ana: { points: 100, earned: 110 } } }
  - reverse: { entry: last, by: Pat }
    expect: { members: { Ana: { points: 0, earned: 10 } } }
---
name: With points off chores work the same and pay nothing, and balances wait
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, points: 20 }, { name: Pat, approver: true }]
chores: [{ name: Dishes, points: 5, assignees: [Ana] }]
rewards: [{ name: Film night, cost: 20 }]
start: 2027-03-01T08:00
steps:
  - redeem: { member: Ana, reward: Film night }
  - configure: { points: false, by: Pat }
    expect: { sent: [] }
  - claim: { chore: Dishes, member: Ana }
  - approve: { chore: Dishes, member: Ana, by: Pat }
    expect: { members: { Ana: { points: 20, completed: 1 } } }
  - adjust: { member: Ana, points: 1, by: Pat }
    refused: points_off
  - redeem: { member: Ana, reward: Film night }
    refused: not_offered
  - configure: { points: true, by: Pat }
    expect: { members: { Ana: { points: 20, available: 20 } } }
---
name: An approver without points still answers those who have them
household: { time_zone: Europe/Berlin }
members: [{ name: Ana, points: 20 }, { name: Ben, uses_points: false }, { name: Pat, approver: true, uses_points: false }]
chores: [{ name: Dishes, points: 5, assignees: [Ana, Ben], auto_approve: true }]
rewards: [{ name: Film night, cost: 20 }]
start: 2027-03-01T08:00
steps:
  - claim: { chore: Dishes, member: Ana }
  - claim: { chore: Dishes, member: Ben }
    expect: { members: { Ana: { points: 25 }, Ben: { points: 0, completed: 1 } } }
  - redeem: { member: Ana, reward: Film night }
    expect: { sent: [reward_request/Pat] }
  - approve_reward: { member: Ana, reward: Film night, by: Pat }
    expect: { members: { Ana: { points: 5 } }, sent: [reward_answered/Ana] }
