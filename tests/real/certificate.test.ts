// Node cannot make a certificate by itself, so this needs openssl.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { testServer } from '../support/server.ts';

it('says that a certificate of Home Assistant cannot be trusted, and sends nothing past it', async () => {
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=home -keyout - -out -';
  const pem = execFileSync('openssl', request.split(' '), { stdio: 'pipe' });
  const heard = vi.fn();
  const home = createServer({ key: pem, cert: pem }, heard).listen(0, '127.0.0.1');
  onTestFinished(() => home.close().closeAllConnections());
  await once(home, 'listening');
  const { sam } = await (await testServer({ outside: {} })).household();
  const refusalOver = async (scheme: string) => {
    const url = `${scheme}://127.0.0.1:${(home.address() as AddressInfo).port}`;
    return (await sam.send('PUT', 'home_assistant', { url, token: 'secret' })).body.detail;
  };

  expect(await refusalOver('https')).toMatch(/certificate .* cannot be trusted/);
  expect(await refusalOver('http')).toMatch(/http or https/);
  expect(heard).not.toHaveBeenCalled();
  expect((await sam.get('home_assistant')).settings).toBeNull();
});
