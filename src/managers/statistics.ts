import type { Store } from '../store/tables.ts';
import type { UnitOfWork } from './work/unit-of-work.ts';

/** Runs when the timer has caught a household up to the real now, just before the message gate. */
export async function raiseReports(_work: UnitOfWork, _store: Store): Promise<void> {}
