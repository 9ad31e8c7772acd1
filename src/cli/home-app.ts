// Running as a Home Assistant app, whose owner has a settings form and a log, but no command line.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { errorText, Failure } from '../locales/failure.ts';
import { Supervisor } from '../runtime/supervisor.ts';
import { type Io, language, readFile } from './io.ts';
import { resetPassword } from './operator.ts';
import { DEFAULT_DATA, readHosts, readPublicUrl, type ServeFlags } from './options.ts';
import { readProxies } from './proxy-options.ts';

/** The form is described in config.yaml. */
export const AppOptions = z.object({
  public_url: z.string().nullish(),
  database_url: z.string().nullish(),
  allow_hosts: z.string().nullish(),
  trust_proxy: z.string().nullish(),
  reset_password: z.string().nullish(),
});

interface HomeApp extends ServeFlags {
  supervisor: Supervisor;
  homeUrl: string | undefined;
}

/** Adds the form's settings to the flags, which win. */
export function withAppSettings(
  given: ServeFlags,
  token: string,
): ServeFlags & { supervisor: Supervisor; resets?: string } {
  const options = readOptions(join(given.data || DEFAULT_DATA, 'options.json'));
  return {
    ...given,
    publicUrl: given.publicUrl || readPublicUrl(options.public_url ?? ''),
    databaseUrl: given.databaseUrl || options.database_url || undefined,
    allowHost: readHosts(options.allow_hosts ?? '', given.allowHost),
    trustProxy: readProxies(options.trust_proxy ?? '', given.trustProxy),
    supervisor: new Supervisor(given.supervisorUrl || 'http://supervisor', token),
    resets: options.reset_password || undefined,
  };
}

/** The same for the server, which also prints the link that the form asks for. */
export async function asHomeApp(io: Io, given: ServeFlags, token: string): Promise<HomeApp> {
  const { t } = language;
  const { supervisor, resets, ...flags } = withAppSettings(given, token);
  const homeUrl = flags.publicUrl ? undefined : await findHomeUrl(io, supervisor, flags.port);

  if (resets) {
    // A misspelt name must not keep the whole household out.
    await resetPassword(io, resets, { ...flags, publicUrl: flags.publicUrl ?? homeUrl }).catch((error: unknown) => {
      if (!(error instanceof Failure)) throw error;
      io.err(t(error.key, error.facts));
    });
  }
  return { ...flags, supervisor, homeUrl };
}

async function findHomeUrl(io: Io, supervisor: Supervisor, port: number): Promise<string | undefined> {
  try {
    const url = await supervisor.homeUrl(port);
    if (!url) io.err(language.t('log.no_home_url'));
    return url;
  } catch (error) {
    io.err(language.t('log.supervisor_failed', { cause: errorText(error) }));
    return undefined;
  }
}

function readOptions(file: string): z.infer<typeof AppOptions> {
  if (!existsSync(file)) return {};
  const text = new TextDecoder().decode(readFile(file));
  try {
    return AppOptions.parse(JSON.parse(text));
  } catch (error) {
    const option = error instanceof z.ZodError ? error.issues[0]?.path[0] : undefined;
    if (option) throw new Failure('failures.bad_app_option', { file, option: String(option) });
    throw new Failure('failures.bad_app_options', { file });
  }
}
