import { Command, CommanderError, type Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { errorText, Failure } from '../locales/failure.ts';
import type { MessageKey } from '../locales/translate.ts';
import { storeFaultOf } from '../store/faults.ts';
import type { RestoreFlags } from './backups.ts';
import type { DoctorFlags } from './doctor.ts';
import type { EraseFlags } from './erase.ts';
import { type Io, language } from './io.ts';
import { limitOptions } from './limit-options.ts';
import { monitoringOptions } from './monitoring-options.ts';
import type { OperatorFlags } from './operator.ts';
import {
  addressOptions,
  backupTimeOption,
  channelOptions,
  homeAppOptions,
  householdOption,
  option,
  type ServeFlags,
  storeOptions,
} from './options.ts';
import { providerOptions } from './provider-options.ts';
import { trustProxyOption } from './proxy-options.ts';
import { serve } from './serve.ts';
import type { ImportFlags } from './transfer.ts';
import { withOwnWords } from './usage.ts';

const FAULT_FOUND = 1;
export const BAD_INPUT = 2;

const tasks = (): Promise<typeof import('./tasks.ts')> => import('./tasks.ts');

/** Returns the exit code. */
export async function runCli(args: string[], io: Io): Promise<number> {
  const { t } = language;
  let exitCode = 0;
  const program = withOwnWords(new Command('pitchin'), language)
    .description(t('cli.about'))
    .version(manifest.version, '-V, --version', t('usage.version'))
    .exitOverride()
    .configureOutput({ writeOut: (text) => io.out(text.trimEnd()), writeErr: (text) => io.err(text.trimEnd()) });
  const command = (usage: string, about: MessageKey, options: Option[]): Command =>
    options.reduce((built, next) => built.addOption(next), program.command(usage).description(t(about)));
  const linkOptions = (): Option[] => [...storeOptions(), ...addressOptions('cli.options.link_port')];

  command('serve', 'cli.commands.serve', [
    ...storeOptions(),
    option('--host <address>', 'cli.options.host').default('127.0.0.1'),
    ...addressOptions('cli.options.port'),
    trustProxyOption(),
    backupTimeOption(),
    ...channelOptions(),
    ...providerOptions(),
    ...homeAppOptions(),
    ...limitOptions(),
    ...monitoringOptions(),
  ])
    .option('--demo', t('cli.options.demo'))
    .action((flags: ServeFlags) =>
      serve(io, { ...flags, demo: flags.demo ?? /^(1|true|yes)$/i.test(process.env.PITCHIN_DEMO ?? '') }),
    );

  command('doctor', 'doctor.command', [
    ...storeOptions(),
    ...addressOptions('cli.options.link_port').filter((flag) => flag.name() !== 'port'),
    backupTimeOption(),
    ...channelOptions(),
    ...providerOptions(),
    ...homeAppOptions().filter((flag) => flag.name() === 'supervisor-url'),
  ])
    .option('--json', t('doctor.json'))
    .action(async (flags: DoctorFlags) => {
      const { doctor } = await import('./doctor.ts');
      if (!(await doctor(io, flags))) exitCode = FAULT_FOUND;
    });

  command('simulate <file...>', 'cli.commands.simulate', [])
    .option('--timeline', t('cli.options.timeline'))
    .action(async (files: string[], flags: { timeline?: boolean }) => {
      const { simulate } = await import('./simulate.ts');
      if (!(await simulate(io, files, flags))) exitCode = FAULT_FOUND;
    });

  command('import <file>', 'cli.commands.import', [
    option('--time-zone <zone>', 'cli.options.time_zone'),
    ...linkOptions(),
  ])
    .option('--part <name>', t('cli.options.part'))
    .option('--dry-run', t('cli.options.dry_run'))
    .action(async (file: string, flags: ImportFlags) => (await tasks()).importFile(io, file, flags));

  command('template [file]', 'sheet.template.command', []).action(async (file?: string) =>
    (await tasks()).writeTemplate(io, file),
  );

  command('export', 'cli.commands.export', [householdOption(), ...storeOptions()]).action(
    async (flags: OperatorFlags) => (await tasks()).exportHousehold(io, flags),
  );

  command('backup', 'backups.commands.backup', storeOptions()).action(async (flags: OperatorFlags) =>
    (await tasks()).backUp(io, flags),
  );
  // What is replaced is said on the command line, and never by a variable.
  command('restore [file]', 'backups.commands.restore', storeOptions())
    .option('--all', t('backups.options.all'))
    .option('--household <id>', t('backups.options.household'))
    .action(async (file: string | undefined, flags: RestoreFlags) => (await tasks()).restore(io, file, flags));

  command('reset-password <member>', 'cli.commands.reset_password', [householdOption(), ...linkOptions()]).action(
    async (member: string, flags: OperatorFlags) => (await tasks()).resetPassword(io, member, flags),
  );
  // As with a restore, nothing that is lost for good is agreed to by a variable.
  command('erase <member>', 'erasure.command', [householdOption(), ...storeOptions()])
    .option('--yes', t('erasure.options.yes'))
    .option('--sources <ids>', t('erasure.options.sources'), (value) => value.match(/[^\s,]+/g) ?? [])
    .action(async (member: string, flags: EraseFlags) => (await tasks()).erase(io, member, flags));
  command('new-household', 'cli.commands.new_household', linkOptions()).action(async (flags: OperatorFlags) =>
    (await tasks()).newHousehold(io, flags),
  );
  command('rewind-clock', 'cli.commands.rewind_clock', [householdOption(), ...storeOptions()]).action(
    async (flags: OperatorFlags) => (await tasks()).rewind(io, flags),
  );

  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
    const fault = storeFaultOf(error);
    if (error instanceof Failure) io.err(t(error.key, error.facts));
    else io.err(fault ? t(`faults.advice.${fault}`) : t('failures.unexpected', { cause: errorText(error) }));
    return BAD_INPUT;
  }
}
