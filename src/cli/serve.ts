import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { wholeNumber } from './options.ts';
import { examples, InputError } from './output.ts';

interface ServeOptions {
  port: number;
  host: string;
  data: string;
}

function listenProblem({ code, message }: NodeJS.ErrnoException, { port, host }: ServeOptions): string {
  if (code === 'EADDRINUSE') return `Port ${port} is already in use. Choose another with --port.`;
  if (code === 'EADDRNOTAVAIL') return `${host} is not an address of this machine. Choose another with --host.`;
  return `Cannot listen on ${host}, port ${port} (${message}).`;
}

async function serve(options: ServeOptions): Promise<void> {
  // Loaded here, so that the other commands do not pay for the HTTP stack.
  const { createServer } = await import('../server/server.ts');
  const server = await createServer({
    webRoot: fileURLToPath(new URL('../web', import.meta.url)),
    botWorker: fileURLToPath(new URL('bot-worker.js', import.meta.url)),
    dataFolder: options.data,
    databaseUrl: process.env.DATABASE_URL,
    redisUrl: process.env.REDIS_URL,
    logLevel: 'warn',
  });
  const address = await server.listen({ port: options.port, host: options.host }).catch((error) => {
    throw new InputError(listenProblem(error, options));
  });
  console.log(`Shinobi Table is at ${address} (Ctrl+C stops it)`);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close());
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the table to browsers')
    .option('--port <number>', 'the port; 0 picks a free one', wholeNumber(0, 65_535), 7420)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets in other devices', '127.0.0.1')
    .option('--data <folder>', 'where the server keeps its database', 'shinobi-data')
    .addHelpText('after', examples('serve --port 8080'))
    .action(serve);
}
