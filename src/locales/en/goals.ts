export const goalHistory = {
  goal_won: '{member} reached “{goal_name}”.',
  goal_taken_back: '{member}’s “{goal_name}” was taken back.',
} as const;

export const goalOperationSummaries = { add_goal: 'Add a goal' } as const;

export const goals = {} as const;
