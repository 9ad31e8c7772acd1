// Server-sent events. Hono's helper passes each write through three web streams, which is most of a broadcast's time.
import type { Http } from './context.ts';

const HEADERS = {
  'Content-Type': 'text/event-stream',
  'Cache-Control': 'no-cache',
  'Transfer-Encoding': 'chunked',
  Connection: 'keep-alive',
  'X-Accel-Buffering': 'no',
};
/** Beyond this many unread writes, the next waits for the reader. */
const MOST_UNREAD = 8;

/** JSON has no line breaks, so it is one line of data. `retry` is in milliseconds. */
export function frame(event: string, data: unknown, id?: number, retry?: number): string {
  const field = (name: string, value?: number): string => (value === undefined ? '' : `${name}: ${value}\n`);
  return `event: ${event}\ndata: ${JSON.stringify(data)}\n${field('id', id)}${field('retry', retry)}\n`;
}

export class EventStream {
  isAbandoned = false;
  readonly #body: ReadableStream<Uint8Array>;
  #controller: ReadableStreamDefaultController<Uint8Array> | undefined;
  #makeRoom: (() => void) | undefined;

  /** `onAbandon` is called when the reader has gone. */
  constructor(onAbandon: () => void) {
    this.#body = new ReadableStream<Uint8Array>(
      {
        start: (controller): void => {
          this.#controller = controller;
        },
        pull: (): void => this.#makeRoom?.(),
        cancel: (): void => {
          this.isAbandoned = true;
          this.#makeRoom?.();
          onAbandon();
        },
      },
      { highWaterMark: MOST_UNREAD },
    );
  }

  answer(http: Http): Response {
    return http.body(this.#body, 200, HEADERS);
  }

  async write(text: string): Promise<void> {
    if (this.isAbandoned) return;
    this.#controller?.enqueue(Buffer.from(text));
    if ((this.#controller?.desiredSize ?? 0) > 0) return;
    await new Promise<void>((resolve) => {
      this.#makeRoom = resolve;
    });
  }

  close(): void {
    if (!this.isAbandoned) this.#controller?.close();
  }
}
