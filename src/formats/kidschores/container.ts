import { type Failure, fail } from '../problems.ts';
import { type Fields, isFields, valueAt } from '../values.ts';

/** The payload of a storage file, a backup, a diagnostics download or a bare paste, with what its wrapping tells. */
export interface Container {
  ok: true;
  format: 'kidschores' | 'choreops';
  payload: Fields;
  timeZone: string | undefined;
  title: string | undefined;
  /** The integration's own settings, which a storage file lacks. */
  settings: Fields;
}

const PEOPLE = ['kids', 'parents', 'assignees', 'approvers', 'users'];
const ONE_PERSON = ['assignee_id', 'assignee_data', 'kid_id', 'kid_data'];
const GAMIFICATION = ['badges_data', 'achievements_data', 'challenges_data', 'per_assignee_data'];

/** Undefined for a file that comes from neither program. */
export function openContainer(file: Fields): Container | Failure | undefined {
  const layers = [file, file.data, valueAt(file, ['data', 'data'])].filter(isFields);
  const holds = (keys: string[]): boolean => layers.some((layer) => keys.some((key) => key in layer));
  const payload = layers.find((layer) => 'chores' in layer && PEOPLE.some((key) => key in layer));
  if (!payload) {
    if (holds(ONE_PERSON)) return fail('files.problems.device_diagnostics');
    return holds(GAMIFICATION) ? fail('files.problems.fragment') : undefined;
  }
  const title = textOf(file.source_entry_title);
  return {
    ok: true,
    format: 'kids' in payload && !('users' in payload) ? 'kidschores' : 'choreops',
    payload,
    timeZone: textOf(valueAt(file, ['home_assistant', 'timezone'])),
    // Until a family renames it, the entry is called after the program.
    title: /^(choreops|kidschores)$/i.test(title ?? '') ? undefined : title,
    settings: layers.map((layer) => layer.config_entry_settings).find(isFields) ?? {},
  };
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}
