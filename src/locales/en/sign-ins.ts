export const signInOperationSummaries = {
  list_sign_ins: 'The browsers that a member is signed in on: your own, or for an admin anyone’s',
  end_sign_in: 'Sign a member out of one browser',
  end_sign_ins: 'Sign a member out of every browser but the one that asks',
} as const;
