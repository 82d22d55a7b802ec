import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import type { FastifyInstance } from 'fastify';
import { lanOrigins } from '../server/operations/lan.ts';
import { wholeNumber } from './options.ts';
import { examples, InputError } from './output.ts';
import { type DataOptions, dataOption, placeOf, tellOperator } from './storage.ts';

interface ServeOptions extends DataOptions {
  port: number;
  host?: string;
  lan?: boolean;
}

const SHUTDOWN_WAIT_MS = 20_000;
const SIGNALS = ['SIGINT', 'SIGTERM'];

function listenProblem({ code, message }: NodeJS.ErrnoException, port: number, host: string): string {
  if (code === 'EADDRINUSE') return `Port ${port} is already in use. Choose another with --port.`;
  if (code === 'EADDRNOTAVAIL') return `${host} is not an address of this machine. Choose another with --host.`;
  return `Cannot listen on ${host}, port ${port} (${message}).`;
}

async function lanLines([origin, ...others]: string[]): Promise<string[]> {
  if (!origin) return ['This machine is on no network. Join the Wi-Fi that the phones use, then start again.'];
  const { renderUnicodeCompact } = await import('uqr');
  const code = renderUnicodeCompact(origin, { border: 2 }).split('\n');
  // Light on dark whatever the terminal's theme, since some cameras cannot read an inverted QR code.
  const lit = process.stdout.isTTY ? code.map((line) => `\u001b[97;40m${line}\u001b[0m`) : code;
  return [
    `Phones on the same network open ${origin} or scan this:`,
    ...lit,
    ...(others.length > 0 ? [`If they cannot reach it, try ${others.join(' or ')}`] : []),
  ];
}

function closeOnSignal(server: FastifyInstance): void {
  let isClosing = false;
  const close = (signal: string): void => {
    // npm passes on a Ctrl+C that this process has already had.
    if (isClosing) return;
    isClosing = true;
    server.log.info({ signal }, 'stopping');
    setTimeout(() => {
      server.log.error('did not stop in time');
      process.exit(1);
    }, SHUTDOWN_WAIT_MS).unref();
    void server.close().then(() => server.log.info('stopped'));
  };
  for (const signal of SIGNALS) process.on(signal, close);
}

async function serve(options: ServeOptions): Promise<void> {
  // Loaded here, so that the other commands do not pay for the server.
  (await import('./tuning.ts')).tuneForServing();
  const config = (await import('./server-config.ts')).serverConfig(options);
  const { createServer } = await import('../server/server.ts');
  const { LegalityFileError } = await import('../server/games/mythos/legality.ts');
  const server = await createServer(config).catch((error) =>
    tellOperator(error instanceof LegalityFileError ? new InputError(error.message) : error),
  );
  const { port, lan, host = lan ? '0.0.0.0' : '127.0.0.1' } = options;
  const address = await server.listen({ port, host }).catch(async (error) => {
    await server.close();
    throw new InputError(listenProblem(error, port, host));
  });
  closeOnSignal(server);
  const lines = [
    `Shinobi Table is at ${address} (Ctrl+C stops it)`,
    `Accounts and online games are kept in ${placeOf(config)}`,
  ];
  if (lan) lines.push(...(await lanLines(lanOrigins(server.server.address() as AddressInfo))));
  console.log(lines.join('\n'));
}

export function defineServe(command: Command): void {
  command
    .option('--port <number>', 'the port; 0 picks a free one', wholeNumber(0, 65_535), 7420)
    .option('--host <address>', 'the address to listen on (default: 127.0.0.1, or every address with --lan)')
    .option('--lan', 'let in other devices on this network, and print an address and QR code for them')
    .addOption(dataOption())
    .addHelpText(
      'after',
      '\nEnvironment: DATABASE_URL and REDIS_URL for several nodes; PUBLIC_URL and TRUST_PROXY behind a proxy;' +
        '\nMETRICS_TOKEN, LOG_LEVEL, AWAY_SECONDS, IDLE_SECONDS and LEGALITY_FILE. See docs/hosting.md.',
    )
    .addHelpText('after', examples('serve --port 8080', 'serve --lan'))
    .action(serve);
}
