// Debian's nginx and Caddy on loopback, with the settings that docs/hosting.md prints.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../programs.ts';
import { temporaryFolder } from '../server/folders.ts';
import { launch } from '../server/services.ts';

const SITE = 'table.example.org';

/** The doc's block in this language, with a line for each node, and each `[text, replacement]` put in. */
function printed(language, origins, changes) {
  const [, block] = readFileSync('docs/hosting.md', 'utf8').match(new RegExp(`\`\`\`${language}\\n([^\`]+)`));
  const [line] = block.match(/^.*# a line for each node\n/m);
  const lines = origins.map((origin) => line.replace('127.0.0.1:7420', new URL(origin).host));
  return [[line, lines.join('')], ...changes].reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`The ${language} settings no longer have: ${from}`);
    return text.replaceAll(from, to);
  }, block);
}

/** `readLogs()` stops it too. The tests' clients trust no certificate of ours, so they get a plain port as well. */
export async function startNginx(origins, changes = []) {
  const cwd = temporaryFolder();
  const [port, tlsPort] = [await freePort(), await freePort()];
  const certificate = `req -x509 -newkey ed25519 -nodes -subj /CN=${SITE} -keyout privkey.pem -out fullchain.pem`;
  execFileSync('openssl', certificate.split(' '), { cwd, stdio: 'pipe' });
  const settings = printed('nginx', origins, [
    ['listen 443 ssl;', `listen 127.0.0.1:${tlsPort} ssl; listen 127.0.0.1:${port};`],
    [`/etc/ssl/${SITE}`, cwd],
    ['/var/log/nginx/shinobi.log', join(cwd, 'log')],
    ...changes,
  ]);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${cwd};`);
  const main = `daemon off; master_process off; pid ${cwd}/pid; error_log stderr notice; events {}`;
  writeFileSync(join(cwd, 'nginx.conf'), `${main} http { ${folders.join(' ')} access_log off;\n${settings}}`);
  const stop = await launch('nginx', ['-e', 'stderr', '-c', join(cwd, 'nginx.conf')], { cwd }, 'event method');
  // nginx logs a request after answering it, so the file is whole only once it has stopped.
  const readLogs = async () => (await stop({ keepData: true })) + readFileSync(join(cwd, 'log'), 'utf8');
  return { origin: `http://127.0.0.1:${port}`, stop, readLogs };
}

/** As `startNginx`. On a plain HTTP address, Caddy asks nobody for a certificate. */
export async function startCaddy(origins) {
  const cwd = temporaryFolder();
  const origin = `http://127.0.0.1:${await freePort()}`;
  const settings = printed('caddyfile', origins, [
    ['\tlog {', '\tadmin off\n\tlog {'],
    [`${SITE} {`, `${origin} {\n\tbind 127.0.0.1`],
  ]);
  writeFileSync(join(cwd, 'Caddyfile'), settings);
  const env = { XDG_CONFIG_HOME: cwd, XDG_DATA_HOME: cwd };
  const stop = await launch('caddy', ['run'], { cwd, env }, 'serving initial configuration');
  return { origin, stop, readLogs: stop };
}
