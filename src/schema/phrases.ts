// Adding a chore in plain words.
import { z } from 'zod';

export const PhraseTopic = z.enum(['when', 'who', 'points', 'effort']);
export type PhraseTopic = z.infer<typeof PhraseTopic>;
