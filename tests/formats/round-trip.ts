import { join } from 'node:path';
import { expect } from 'vitest';
import { type Archive, ExportFile } from '../../src/schema/household-file.ts';
import { pitchin, scratch, scratchFile } from '../support/cli.ts';
import { bytesOf } from './reading.ts';

export type Export = ExportFile & { state: Archive };

/** Imports a file into a fresh data folder with the real command line, and exports it again. */
export async function importAndExport(file: unknown, now: number, zone?: string): Promise<Export> {
  const data = ['--data', join(scratch(), 'data')];
  const path = scratchFile('household.json', bytesOf(file));
  const imported = await pitchin(['import', path, ...data, ...(zone ? ['--time-zone', zone] : [])], { now });
  expect(imported).toMatchObject({ code: 0, err: '' });
  const exported = await pitchin(['export', ...data], { now });
  expect(exported).toMatchObject({ code: 0, err: '' });
  return ExportFile.required({ state: true }).parse(JSON.parse(exported.out));
}

export async function expectRoundTrip(first: Export, now: number): Promise<void> {
  expect(await importAndExport(first, now)).toEqual(first);
}

export function expectNobodyBlamedOrPaid({ state }: Export): void {
  const outcomes = ['chore_missed', 'claim_approved', 'claim_cleared', 'reward_approved'];
  expect(state.history.filter(({ signal }) => outcomes.includes(signal.type))).toEqual([]);
  expect(state.ledger.filter(({ key }) => !/^(opening|imported):/.test(key))).toEqual([]);
  expect(state.history.filter(({ signal }) => signal.type === 'goal_won' && !signal.imported)).toEqual([]);
}

export function waitingClaims({ state }: Export): number {
  return state.household.chores.flatMap(({ claims }) => claims.filter(({ status }) => status === 'waiting')).length;
}
