/** The weekly report, as a message. */
export const report = {} as const;
