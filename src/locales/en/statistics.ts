export const statisticsOperationSummaries = {} as const;

export const statistics = {} as const;
