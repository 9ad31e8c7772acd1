export const homeAssistantOperationSummaries = {} as const;

export const homeAssistant = {} as const;
