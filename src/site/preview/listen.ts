import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { error, ProblemsFound } from '../../kit/input/problem.ts';

export const HOST = '127.0.0.1';
const USUAL_PORT = 4321;
const PORTS_TRIED = 20;

/** A page elsewhere can point its own name at this machine, but can't hide that name. */
export function isOurHost(host: string | undefined): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host ?? '');
}

/** Listens for this machine alone, on `port` or else on the first free one from the usual. */
export async function listen(server: Server, port: number | undefined): Promise<number> {
  const usual = Array.from({ length: PORTS_TRIED }, (_, at) => USUAL_PORT + at);
  const ports = port === undefined ? usual : [port];
  for (const tried of ports) {
    const listening = await once(server.listen(tried, HOST), 'listening').catch(() => undefined);
    if (listening) return (server.address() as AddressInfo).port;
  }
  const place = { file: `${HOST}:${ports[0]}` };
  const message = 'This port is in use, or not allowed.';
  throw new ProblemsFound([
    error(place, 'port', message, 'Stop the other preview, or choose another port with --port.'),
  ]);
}
