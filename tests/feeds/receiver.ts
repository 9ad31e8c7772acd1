import { Webhook } from 'standardwebhooks';
import { vi } from 'vitest';
import { standIn } from '../channels/stand-ins/loopback.ts';

export interface Received {
  path: string;
  headers: Record<string, string>;
  body: string;
  id: string;
  type: string;
  data: Record<string, unknown>;
}

/** Answers with `answer.status`, or never while that is null. */
export async function receiver() {
  const got: Received[] = [];
  const answer = { status: 204 as number | null, headers: {} };
  const server = await standIn((request, bytes, response) => {
    const [body, headers] = [bytes.toString(), request.headers as Record<string, string>];
    got.push({ path: request.url, headers, body, id: headers['webhook-id'], ...JSON.parse(body) });
    if (answer.status) response.writeHead(answer.status, answer.headers).end();
  });
  return { ...server, got, answer, types: () => got.map(({ type }) => type) };
}

/** By the standard's own library, which reads the system's clock. It throws unless the signature holds. */
export function verified(secret: string, { body, headers }: Pick<Received, 'body' | 'headers'>, now: number) {
  const clock = vi.spyOn(Date, 'now').mockReturnValue(now);
  try {
    return new Webhook(secret).verify(body, headers);
  } finally {
    clock.mockRestore();
  }
}
