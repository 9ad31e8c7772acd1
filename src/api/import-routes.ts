import type { Job } from '../importing/importer.ts';
import type { Refused } from '../importing/order.ts';
import { importBySetUpLink, lookUp } from '../managers/accounts/links.ts';
import type { Id } from '../schema/basics.ts';
import { LINK_HEADER } from '../schema/import-file.ts';
import type { ImportChoices, ImportPreview, importOperations } from '../schema/importing.ts';
import { type Answer, accept, refuse } from '../schema/refusals.ts';
import type { Http, Routes, Services } from './context.ts';
import { logFailure } from './requests.ts';

type Call = Services & { http: Http };

/** A file has a limit of its own, and is read only once its link is known. */
export function isImport({ req }: Http): boolean {
  return req.method === 'POST' && /^\/api\/v1\/links\/(preview_)?import$/.test(req.path);
}

async function withUpload<Result>(
  call: Call,
  choices: ImportChoices,
  use: (job: Job, secret: string) => Promise<Answer<Result>>,
): Promise<Answer<Result>> {
  const { households, importer, http, language, closing } = call;
  const { raw } = http.req;
  const secret = http.req.header(LINK_HEADER) ?? '';
  const file = {
    bytes: Number(raw.headers.get('Content-Length')),
    chunks: (): ReturnType<Job['file']['chunks']> => raw.body?.values({ preventCancel: true }) ?? [],
  };
  const signal = AbortSignal.any([raw.signal, closing]);
  return importer.inTurn(secret, async (tell) => {
    if ((await lookUp(households, secret))?.target !== null) return refuse({ code: 'link_expired' });
    try {
      return await use({ ...choices, now: households.now(), language: language.tag, file, signal, tell }, secret);
    } catch (error) {
      // Whoever gave up waiting is no fault for the log.
      if (signal.aborted) return refuse({ code: 'unavailable' });
      throw error;
    }
  });
}

function refuseFile({ log, http }: Call, { why, fault }: Refused): Answer<never> {
  if (fault) logFailure(http, log, new Error(fault));
  return refuse({ code: 'file_refused', text: why });
}

export const importRoutes: Routes<typeof importOperations> = {
  preview_import: (call) =>
    withUpload(call, call.query, async (job): Promise<Answer<ImportPreview>> => {
      const outcome = await call.importer.run(job);
      if (outcome.ok) return accept({ household: outcome.preview, parts: [] });
      return outcome.parts ? accept({ household: null, parts: outcome.parts }) : refuseFile(call, outcome);
    }),
  import_household: (call) =>
    withUpload(call, call.query, async (job, secret): Promise<Answer<{ household: Id; member: Id }>> => {
      const outcome = await call.importer.run({ ...job, admin: { name: call.query.member } }, (arrival) =>
        importBySetUpLink(call.households, secret, arrival),
      );
      return outcome.ok ? (outcome.kept ?? refuse({ code: 'unavailable' })) : refuseFile(call, outcome);
    }),
  read_import_progress: ({ importer, body }) => accept(importer.progressOf(body.secret)),
};
