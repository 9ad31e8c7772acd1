export const fairShareOperationSummaries = {
  get_fair_shares: 'How the work is split, and the one change that would even it most',
} as const;

export const fairShares = {
  nothing: 'There is nothing to split yet. It takes two people and a chore that repeats.',
  even: 'The chores are planned evenly.',
  uneven: 'The chores are not planned evenly.',
  no_change: 'The chores are not planned evenly, but no single change would help much.',
  no_other: 'The chores are not planned evenly, but no change to another chore would help much.',
  change: {
    by_load: 'Give each turn at {chore} to whoever has had the least work.',
    join: 'Add {to} to those who do {chore}.',
    take_turns: 'Let {from} and {to} take turns at {chore}, whoever has had less work going next.',
    leave: 'Take {from} off {chore}.',
    hand_over: 'Move {chore} from {from} to {to}.',
    replace: 'Let {to} take the place of {from} in {chore}.',
    go_first: 'Let {to} do {chore}, with the others as backups.',
  },
  effect: 'In minutes a day, that takes {moves}.',
  move: '{member} from {before, number} to {after, number}',
} as const;
