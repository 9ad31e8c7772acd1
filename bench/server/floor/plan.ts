export type Row = Record<string, string | number | null>;

/** One statement of what midnight wrote for one household. `owner` is the column that names the household. */
export interface Statement {
  table: string;
  owner: string;
  key: string[];
  /** Written, or else deleted. */
  action: 'write' | 'delete';
  rows: Row[];
  /** The columns that changed in rows that were there already. */
  changed: string[];
}

/** What the floor is told before it is measured, since it can work nothing out. */
export interface Plan {
  /** What every read answers. */
  board?: string;
  /** What every write broadcasts. */
  event?: string;
  midnight?: { households: string[]; statements: Statement[] };
}

export const PLAN_FILE = 'plan.json';
