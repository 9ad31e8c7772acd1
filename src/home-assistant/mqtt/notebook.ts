import { dequal } from 'dequal/lite';
import { keepNotes, keepTold } from '../../managers/home/connections.ts';
import type { Post } from './commands.ts';
import { FIRST_NOTES, findBroker, type MqttNotes, notesWithout } from './settings.ts';

/** What is kept is on disk by the time its promise resolves. */
export interface Notebook {
  notes: MqttNotes;
  /** The last history entry that has been dealt with as an event. */
  told: number;
  keep(changes: Partial<MqttNotes>): Promise<void>;
  keepTold(sequence: number): Promise<void>;
}

export async function openNotebook({ households, household }: Post): Promise<Notebook> {
  const stored = await findBroker(households.store, household);
  const book: Notebook = {
    notes: stored?.notes ?? FIRST_NOTES,
    told: stored?.told ?? 0,
    async keep(changes): Promise<void> {
      // What is held here must not bring back a name that has been erased from the stored notes.
      const members = (await households.read(household))?.household.members ?? [];
      const erased = members.flatMap(({ id, erased }) => (erased ? [id] : []));
      const notes = notesWithout(erased, { ...book.notes, ...changes });
      if (dequal(notes, book.notes)) return;
      await keepNotes(households, household, 'mqtt', notes);
      book.notes = notes;
    },
    async keepTold(sequence): Promise<void> {
      await keepTold(households, household, 'mqtt', sequence);
      book.told = sequence;
    },
  };
  // What happened before the connection was set up is not news.
  if (book.told === 0) await book.keepTold((await households.read(household))?.household.sequence ?? 0);
  return book;
}
