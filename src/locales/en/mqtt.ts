export const mqttOperationSummaries = {} as const;

export const mqtt = {} as const;
