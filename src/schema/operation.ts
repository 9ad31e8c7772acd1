import { z } from 'zod';

export interface Operation {
  method: 'get' | 'post' | 'patch' | 'put' | 'delete';
  /** Under `/api/v1`. */
  path: string;
  query?: z.ZodObject;
  body?: z.ZodType;
  response: z.ZodType;
  /** The request's body is an image file, which the route reads itself. */
  takesImage?: true;
  /** The request's body is a file to import, and a header holds a set-up link's secret. */
  takesFile?: true;
  /** The answer is a JPEG. */
  givesImage?: true;
  /** Needs no sign-in. */
  public?: true;
  /** For a paired wall tablet, and nobody else. */
  tablet?: true;
}

/** The names in a path's braces. */
export type InPath<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | InPath<Rest> : never;

export const HOUSEHOLD = '/households/{household}';
export const CHORE = `${HOUSEHOLD}/chores/{chore}` as const;
export const MEMBER = `${HOUSEHOLD}/members/{member}` as const;

export const Nothing = z.object({});
