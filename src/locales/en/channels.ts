export const channels = {} as const;

export const channelOperationSummaries = {} as const;
