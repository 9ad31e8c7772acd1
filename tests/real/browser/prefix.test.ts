import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect } from 'vitest';
import { test } from './fixtures.ts';
import { button, FAMILY, goTo, invite, join, openRow, seesBalance } from './steps.ts';

const PREFIX = '/ingress/abc123';

test('the app works under a path prefix', async ({ pitchin, phone, onTestFinished }) => {
  const printed = await pitchin.importAndServe(FAMILY);
  const strays: string[] = [];
  const proxy = createServer((incoming, outgoing) => {
    const { url = '', method, headers } = incoming;
    if (!url.startsWith(`${PREFIX}/`)) {
      strays.push(url);
      outgoing.writeHead(404).end();
      return;
    }
    const forwarded = request(
      { host: '127.0.0.1', port: pitchin.port, path: url.slice(PREFIX.length), method, headers },
      (answer) => {
        outgoing.writeHead(answer.statusCode ?? 502, answer.headers).flushHeaders();
        answer.pipe(outgoing);
      },
    );
    forwarded.on('error', () => outgoing.destroy());
    incoming.pipe(forwarded);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => proxy.close().closeAllConnections());
  await once(proxy, 'listening');
  const base = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}${PREFIX}/`;

  const ana = await join(await phone(base + new URL(printed).hash));
  const link = await invite(ana, 'Mia');
  expect(link).toContain(`${base}#/link/`);
  const mia = await join(await phone(link));
  await button(mia, 'Mark Feed the cat as done').click();
  await button(ana, 'Approve').click();
  await seesBalance(mia, 15);

  await goTo(ana, 'Chores');
  await openRow(ana, 'Tidy room');
  await button(ana, 'QR code and NFC link').click();
  await mia.goto(await ana.getByRole('textbox', { name: 'Address for an NFC tag' }).inputValue());
  await button(mia, 'I did it').waitFor();
  expect(mia.url()).toContain(`${base}#/chores/`);

  const drawn = (): Promise<boolean> =>
    mia.evaluate(() => [...document.images].every((image) => image.naturalWidth > 0));
  await expect.poll(drawn, { timeout: 10_000 }).toBe(true);
  expect(strays).toEqual([]);
});
