import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// The command line speaks the shell's language, and tests read what it says. Their processes inherit this.
process.env.PITCHIN_LANGUAGE = 'en';

const patient = { testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    // Vitest keeps a core for itself, which on two cores would leave a single worker.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      {
        test: {
          name: 'node',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/real/**', 'tests/home-assistant/**'],
          testTimeout: 120_000,
        },
      },
      { test: { name: 'real', include: ['tests/real/**/*.test.ts'], ...patient } },
      {
        test: {
          name: 'home',
          include: ['tests/home-assistant/**/*.test.ts'],
          ...patient,
          // A test may restart Home Assistant, which takes minutes on a busy machine.
          testTimeout: 300_000,
          // These mostly wait, for a Home Assistant of their own, so even two cores have room for two.
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
