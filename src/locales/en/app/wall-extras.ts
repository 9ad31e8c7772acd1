export const wallExtras = {
  back: 'Back to the jobs',
  finish: 'Finish {name}',
  finishWithPhoto: 'Finish {name} with a photo',
  allSteps: 'That was every step. Now tap the big green button.',
  spend: 'Spend the jar on {name}',
  spendQuestion: 'Your jar is full! Do you want {name}? Then tap the green tick.',
  spendYes: 'Yes, spend it',
  keep: 'Keep saving',
  asked: 'You asked for {name}. Now wait for a yes.',
  got: '{name} is yours!',
} as const;
