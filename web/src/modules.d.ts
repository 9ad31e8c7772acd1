declare module 'virtual:routes' {
  export const routes: Record<import('../../src/schema/operations.ts').OperationId, { method: string; path: string }>;
  /** Changes when the shape of any answer does. */
  export const shapes: string;
}

declare module 'virtual:pictures' {
  export function addressOf(key: import('./pictures/set.ts').PictureKey): string;
}
