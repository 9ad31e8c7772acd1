export type ChatTables = Record<never, never>;

export const CHAT_MIGRATION: string[] = [];
