import { errorText, Failure } from '../../locales/failure.ts';
import type { Id } from '../../schema/basics.ts';
import { storeFaultOf } from '../../store/faults.ts';

/** The database works, but this household cannot be loaded or brought up to date. */
export class BrokenHousehold extends Failure {
  constructor(
    readonly household: Id,
    cause: unknown,
  ) {
    super('faults.broken_household', { household, cause: errorText(cause) });
    this.message = errorText(cause);
    this.cause = cause;
  }
}

/** Runs what loads or settles a household, and lays a failure at its door unless the database is to blame. */
export async function blaming<Result>(household: Id, act: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await act();
  } catch (error) {
    throw error instanceof BrokenHousehold || storeFaultOf(error) ? error : new BrokenHousehold(household, error);
  }
}
