import { checkUp } from '../doctor/checkup.ts';
import type { Finding } from '../doctor/finding.ts';
import { outsideOf } from '../runtime/outside.ts';
import { withAppSettings } from './home-app.ts';
import { type Io, language } from './io.ts';
import { DEFAULT_DATA, type ServeFlags } from './options.ts';
import { providerSettings } from './provider-options.ts';

export type DoctorFlags = ServeFlags & { json?: boolean };

/** Another program's error may quote an address with its password, and a name may hold anything. */
function printable(text: string): string {
  return text.replace(/\/\/[^/\s]*@/g, '//…@').replace(/\p{Cc}+/gu, ' ');
}

function lineOf({ check, household, ok, message }: Finding): string {
  const subject = language.t(`doctor.checks.${check}`);
  const facts = { ok: String(ok), subject: household ? `${subject} (${household.name})` : subject, message };
  return language.t('doctor.line', facts);
}

/** Resolves to whether all is well. */
export async function doctor(io: Io, given: DoctorFlags): Promise<boolean> {
  const token = process.env.SUPERVISOR_TOKEN;
  const flags = token ? withAppSettings(given, token) : given;
  const found = await checkUp({
    place: { folder: flags.data || DEFAULT_DATA, databaseUrl: flags.databaseUrl, backups: flags.backups },
    outside: outsideOf(flags, new AbortController().signal),
    provider: () => providerSettings(flags),
    backsUpNightly: flags.backupTime !== 'off',
    now: () => io.clock.now(),
    language,
  });
  const checks = found.map((finding) => ({ ...finding, message: printable(finding.message) }));
  const ok = checks.every((finding) => finding.ok);
  io.out(given.json ? JSON.stringify({ ok, checks }, null, 2) : checks.map(lineOf).join('\n'));
  return ok;
}
