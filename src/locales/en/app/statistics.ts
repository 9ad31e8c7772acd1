export const statistics = {
  nav: { label: 'Looking back', history: 'History', statistics: 'Statistics', fairShares: 'Fair shares' },
} as const;
