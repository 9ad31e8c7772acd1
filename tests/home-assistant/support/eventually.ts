import { vi } from 'vitest';

/** Repeats a check until it passes. Unlike `expect.poll`, it works in `beforeAll` too. */
export const eventually = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 30_000 });
