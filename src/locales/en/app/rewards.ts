export const rewards = { shop: 'Shop', goals: 'Goals' } as const;
