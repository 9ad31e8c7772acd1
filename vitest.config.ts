import { availableParallelism } from 'node:os';
import { defineConfig, type TestProjectConfiguration } from 'vitest/config';

// The command line speaks the shell's language, and tests read what it says. Their processes inherit this.
process.env.PITCHIN_LANGUAGE = 'en';

const patient = { testTimeout: 120_000, hookTimeout: 120_000 };
/** The rules make much short-lived garbage, and more room for it means fewer collections. */
const roomy = { execArgv: ['--max-semi-space-size=64'] };

/** Loading the server takes longer than most files' tests, so files share it. Those that mock or reset modules run `alone`. */
function sharingModules(name: string, files: string, others: string[], alone: string[]): TestProjectConfiguration[] {
  return [
    { test: { name, include: [files], exclude: [...others, ...alone], isolate: false, ...patient, ...roomy } },
    { test: { name: `${name}-alone`, include: alone, ...patient } },
  ];
}

export default defineConfig({
  test: {
    // Vitest keeps a core for itself, which on two cores would leave a single worker.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      ...sharingModules(
        'node',
        'tests/**/*.test.ts',
        ['tests/real/**', 'tests/home-assistant/**', 'tests/contract/**'],
        ['tests/languages/devices.test.ts', 'tests/languages/surfaces.test.ts', 'tests/properties/guard-rail.test.ts'],
      ),
      ...sharingModules('real', 'tests/real/**/*.test.ts', [], ['tests/real/browser/pseudo-locale.test.ts']),
      { test: { name: 'contract', include: ['tests/contract/*.test.ts'], ...patient } },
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
