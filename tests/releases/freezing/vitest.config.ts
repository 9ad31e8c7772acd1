// Freezing borrows the tests' servers and stand-ins, so Vitest runs it.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/releases/freezing/freeze.ts'], env: { PITCHIN_LANGUAGE: 'en' }, testTimeout: 300_000 },
});
