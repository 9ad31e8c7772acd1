import type { Hono } from 'hono';
import { languageFor } from '../locales/translate.ts';
import { parse } from '../schema/flaws.ts';
import { TEMPLATE_PATH, TEMPLATE_TYPES, TemplateQuery } from '../schema/template.ts';
import type { Env, Services } from './context.ts';
import { askedLanguage } from './languages.ts';
import { problem } from './problems.ts';
import { honoPath } from './routes.ts';

/** Public, since it is wanted before there is a household, and holds nothing of one. */
export function addTemplate(app: Hono<Env>, services: Services): void {
  app.get(honoPath(TEMPLATE_PATH), async (http) => {
    const asked = askedLanguage(http, services);
    const query = parse(TemplateQuery, http.req.query());
    if (!query.ok) return problem(http, asked, { code: 'invalid_request', ...query.flaw });
    const { format } = query.value;
    const language = query.value.language ? languageFor(query.value.language) : asked;
    const { template, templateName } = await import('../formats/spreadsheet/template.ts');
    return http.body(new Uint8Array(await template(language, format)), 200, {
      'Content-Type': TEMPLATE_TYPES[format],
      'Content-Disposition': `attachment; filename="${templateName(language, format)}"`,
    });
  });
}
