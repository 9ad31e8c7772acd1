import { z } from 'zod';
import { Secret } from './accounts.ts';
import { Id, Name, TimeZone } from './basics.ts';
import { LINK_HEADER } from './import-file.ts';
import type { Operation } from './operation.ts';
import { Colour, Role } from './settings.ts';

const Listed = z.object({ name: z.string(), picture: z.string().nullable() });

/** What a file would make. Its sentences are in the caller's language. */
export const ImportedHousehold = z
  .object({
    summary: z.string(),
    name: z.string(),
    time_zone: z.string(),
    /** An export's zone cannot be changed on the way in. */
    keeps_time_zone: z.boolean(),
    approvals: z.boolean(),
    /** `points` is the balance, and null where points are off. */
    members: z.array(Listed.extend({ role: Role, colour: Colour, points: z.number().nullable() })),
    chores: z.array(Listed.extend({ summary: z.string() })),
    rewards: z.array(Listed.extend({ cost: z.number() })),
    goals: z.array(Listed),
    /** How many entries of history come along. */
    history: z.int(),
    /** Whatever is changed, guessed or left out. */
    notes: z.array(z.string()),
  })
  .meta({ id: 'ImportedHousehold' });
export type ImportedHousehold = z.infer<typeof ImportedHousehold>;

/** Without a household, the file holds several, and one of its `parts` must be chosen. */
export const ImportPreview = z.object({
  household: ImportedHousehold.nullable(),
  parts: z.array(z.object({ id: z.string(), name: z.string() })),
});
export type ImportPreview = z.infer<typeof ImportPreview>;

export const ImportProgress = z.object({
  stage: z.enum(['waiting', 'reading', 'building', 'checking', 'storing']),
  /** Of the whole import. */
  percent: z.int(),
});
export type ImportProgress = z.infer<typeof ImportProgress>;

export const ImportChoices = z.object({
  /** Names a household that its file does not. */
  file_name: z.string().max(300).optional(),
  /** Instead of the file's. */
  time_zone: TimeZone.optional(),
  /** For a file that names none. */
  fallback_time_zone: TimeZone.optional(),
  part: z.string().max(200).optional(),
});
export type ImportChoices = z.infer<typeof ImportChoices>;

export const LinkHeaders = z.object({ [LINK_HEADER]: Secret });

const upload = { method: 'post', takesFile: true, public: true } as const;

export const importOperations = {
  preview_import: { ...upload, path: '/links/preview_import', query: ImportChoices, response: ImportPreview },
  import_household: {
    ...upload,
    path: '/links/import',
    /** `member` is the caller, who becomes an admin. A name that is not in the file is added. */
    query: ImportChoices.extend({ member: Name }),
    response: z.object({ household: Id, member: Id }),
  },
  read_import_progress: {
    method: 'post',
    path: '/links/import_progress',
    body: z.strictObject({ secret: Secret }),
    response: ImportProgress,
    public: true,
  },
} as const satisfies Record<string, Operation>;
