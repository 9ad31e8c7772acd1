export const fairShares = {} as const;
