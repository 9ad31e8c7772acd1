import { writeFileSync } from 'node:fs';
import { extname } from 'node:path';
import { errorCode, Failure } from '../locales/failure.ts';
import { TemplateFormat } from '../schema/template.ts';
import { type Io, language } from './io.ts';

/** Never replaces a file, which may be the one that was just filled in. */
export async function writeTemplate(io: Io, given: string | undefined): Promise<void> {
  const { template, templateName } = await import('../formats/spreadsheet/template.ts');
  const file = given ?? templateName(language, 'xlsx');
  const format = TemplateFormat.safeParse(extname(file).slice(1).toLowerCase());
  if (!format.success) throw new Failure('sheet.template.wrong_ending', { file });
  const bytes = await template(language, format.data);
  try {
    writeFileSync(file, bytes, { flag: 'wx' });
  } catch (error) {
    const code = errorCode(error);
    throw new Failure(code === 'EEXIST' ? 'sheet.template.exists' : 'sheet.template.unwritable', { file, code });
  }
  io.out(language.t('sheet.template.written', { file }));
}
