export const quickAdd = {
  example: 'Try “bins every Monday”',
  name: 'Name: <b>{name}</b>',
  understood: 'Understood from your words',
  topics: { when: 'When: {words}', who: 'Who: {words}', points: 'Points: {words}', effort: 'Effort: {words}' },
  putBack: 'Put these words back into the name',
  read: 'Use these words as an answer',
} as const;
