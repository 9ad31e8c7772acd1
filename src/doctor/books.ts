// Each household's ledger and outbox. Households that are in order share one line.
import { DAY, MINUTE } from '../engines/time/zone.ts';
import { wrongBalance } from '../formats/archive-check.ts';
import type { Id } from '../schema/basics.ts';
import type { LedgerEntry } from '../schema/ledger.ts';
import { loadBooks, unsentRows } from '../store/checkup.ts';
import { sayTrouble } from '../views/wording.ts';
import { examine, type Finding, fault, fine, type Patient, type Verdict } from './finding.ts';

/** Longer than any wait between attempts that a service has not asked for. */
const STUCK_AFTER = 15 * MINUTE;

/** A claim can be paid again under a new key, but only once the payment before has been taken back. */
function paidTwice(ledger: LedgerEntry[]): LedgerEntry | undefined {
  const reversed = new Set(ledger.map(({ reverses }) => reverses));
  const seen = new Set<string>();
  return ledger.find(({ key, sequence, reverses }) => {
    const claim = reversed.has(key) ? undefined : /^claim:[^:]+/.exec(key)?.[0];
    const causes = [`entry:${sequence}`, claim, reverses && `undoing:${reverses}`].flatMap((cause) => cause || []);
    const isRepeat = causes.some((cause) => seen.has(cause));
    for (const cause of causes) seen.add(cause);
    return isRepeat;
  });
}

async function ledgerFaults({ store, language }: Patient, household: Id): Promise<Verdict[]> {
  const books = await loadBooks(store, household);
  const balance = wrongBalance(books);
  const twice = paidTwice(books.ledger);
  return [
    ...(balance ? [fault(language, 'doctor.ledger.wrong_balance', balance.facts)] : []),
    ...(twice ? [fault(language, 'doctor.ledger.paid_twice', { key: twice.key })] : []),
  ];
}

async function outboxFaults({ store, now, language }: Patient, household: Id): Promise<Verdict[]> {
  const rows = await unsentRows(store, household, now - DAY);
  const kinds = {
    stuck: rows.filter(({ waits, created_at }) => waits && created_at < now - STUCK_AFTER),
    failed: rows.filter(({ status }) => status === 'failed'),
    unknown: rows.filter(({ status }) => status === 'unknown'),
  };
  return (['stuck', 'failed', 'unknown'] as const).flatMap((kind) => {
    const count = kinds[kind].length;
    const trouble = kinds[kind].findLast((row) => row.trouble)?.trouble;
    const facts = { count, troubled: String(Boolean(trouble)), trouble: trouble ? sayTrouble(language, trouble) : '' };
    return count > 0 ? [fault(language, `doctor.outbox.${kind}`, facts)] : [];
  });
}

export async function checkBooks(patient: Patient, check: 'ledger' | 'outbox'): Promise<Finding[]> {
  const { households, language } = patient;
  const faultsOf = check === 'ledger' ? ledgerFaults : outboxFaults;
  const found: Finding[] = [];
  for (const household of households)
    found.push(...(await examine(language, { check, household }, () => faultsOf(patient, household.id))));
  return found.length > 0 ? found : [{ check, ...fine(language, `doctor.${check}.fine`) }];
}
