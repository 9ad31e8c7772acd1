export const fairShareOperationSummaries = {} as const;

export const fairShares = {} as const;
