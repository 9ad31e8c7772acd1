import { accounts } from './app/accounts.ts';
import { editor } from './app/editor.ts';
import { everyday } from './app/everyday.ts';
import { general } from './app/general.ts';
import { household } from './app/household.ts';
import { pictures, pictureWords } from './app/pictures.ts';

/** The app's catalogue. */
export const app = { ...general, ...everyday, ...household, ...accounts, editor, pictures, pictureWords } as const;
