// Which errors mean that the database as a whole cannot work, and why.
import { errorCode, errorText, isDiskFull } from '../locales/failure.ts';
import type { StoreFault } from '../schema/health.ts';

/** By the start of the code: SQLite adds details to its own, and PostgreSQL's begin with their class. */
const CODES: [RegExp, StoreFault][] = [
  [/^(SQLITE_BUSY|SQLITE_LOCKED|55P03)/, 'database_locked'],
  [/^(SQLITE_CORRUPT|SQLITE_NOTADB|XX001|XX002)/, 'database_damaged'],
  [/^(SQLITE_READONLY|25006)/, 'database_read_only'],
  [/^(SQLITE_IOERR|SQLITE_CANTOPEN|58030)/, 'disk_failing'],
  [/^(08...|28...|57P0.|53300|3D000|25P03)$/, 'database_unreachable'],
];

const NETWORK = /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN)$/;

/** PostgreSQL's driver gives these no code. */
const LOST_CONNECTION =
  /^(Connection terminated|Client has encountered a connection error|timeout exceeded when trying to connect|Client was closed|Query read timeout)/;

/** A caller who hangs up in the middle of a request gives ECONNRESET too, but no system call. */
function isFromNetwork(error: unknown): boolean {
  if (error instanceof AggregateError) return error.errors.some(isFromNetwork);
  if (!(error instanceof Error && 'syscall' in error)) return false;
  // A Unix socket goes with its server.
  return errorCode(error) === 'ENOENT' ? error.syscall === 'connect' : NETWORK.test(errorCode(error));
}

export function storeFaultOf(error: unknown): StoreFault | undefined {
  if (isDiskFull(error)) return 'disk_full';
  const code = errorCode(error);
  const known = CODES.find(([codes]) => codes.test(code));
  if (known) return known[1];
  if (isFromNetwork(error) || LOST_CONNECTION.test(errorText(error))) return 'database_unreachable';
  // A failed fetch is a TypeError, and its cause is about someone else's server.
  return error instanceof Error && !(error instanceof TypeError) && error.cause ? storeFaultOf(error.cause) : undefined;
}
