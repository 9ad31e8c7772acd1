export const chat = {} as const;

export const chatOperationSummaries = {} as const;
