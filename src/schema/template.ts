// The spreadsheet that is offered to be filled in.
import { z } from 'zod';
import { Locale } from './basics.ts';

export const TEMPLATE_PATH = '/template';

export const TemplateFormat = z.enum(['xlsx', 'csv']);
export type TemplateFormat = z.infer<typeof TemplateFormat>;

export const TEMPLATE_TYPES: Record<TemplateFormat, string> = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  csv: 'text/csv; charset=utf-8',
};

export const TemplateQuery = z.object({
  format: TemplateFormat.default('xlsx'),
  /** Otherwise that of `Accept-Language`. */
  language: Locale.optional(),
});
