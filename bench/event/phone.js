// One person's phone: its own connection, a browser's cache, and an event's page that stays open with
// its socket for alerts.
import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { gunzipSync } from 'node:zlib';
import { COMMAND_ID_HEADER } from '../../src/protocol/routes.ts';
import { listen } from '../../tests/server/alerts/listener.ts';
import { EventPage } from './page.js';

const ANSWER_WITHIN_MS = 30_000;
const BROWSER = {
  accept: '*/*',
  'accept-encoding': 'gzip, deflate',
  'accept-language': 'en-GB,en;q=0.9',
  'user-agent':
    'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36',
};

/** By ETag. All the phones share one thread here, which must not become the slow part. */
const parsed = new Map();

function answerIn({ headers }, chunks) {
  if (parsed.has(headers.etag)) return parsed.get(headers.etag);
  const bytes = Buffer.concat(chunks);
  const answer = JSON.parse(headers['content-encoding'] ? gunzipSync(bytes) : bytes);
  if (headers.etag) parsed.set(headers.etag, answer);
  return answer;
}

export class Phone {
  page = new EventPage((path) => this.#ask('GET', path));
  #agent = new Agent({ keepAlive: true, maxSockets: 6 });
  #etags = new Map();
  #ear;
  #seen = new Set();
  /** By round, when its alert said that it had begun. */
  toldAt = new Map();

  /** `note` is told of every request: when it was sent, how long it took, and the bytes that came. */
  constructor(address, account, tab, note) {
    Object.assign(this, { address, account, tab, note });
  }

  async listen() {
    const onList = (ear) => {
      for (const { params } of ear.alerts.filter(({ params }) => params.hasBegun)) {
        if (!this.toldAt.has(params.round.number)) this.toldAt.set(params.round.number, performance.now());
      }
      this.#seeAlerts(ear);
    };
    this.#ear = await listen(new URL(this.address).origin, this.account.cookie, { headers: BROWSER, onList });
  }

  isListening() {
    return this.#ear.closed === undefined;
  }

  /** The player's own tab says the same as their round's alert, and so dismisses it. */
  #seeAlerts(ear) {
    if (this.tab !== 'you') return;
    for (const { key } of ear.alerts.filter(({ key }) => !this.#seen.has(key))) {
      this.#seen.add(key);
      ear.dismiss(key);
    }
  }

  open(tab) {
    this.tab = tab;
    this.#seeAlerts(this.#ear);
    return this.page.show(tab);
  }

  async send(command) {
    const headers = { 'content-type': 'application/json', [COMMAND_ID_HEADER]: randomUUID() };
    this.page.view = await this.#ask('POST', '', headers, JSON.stringify(command));
    await this.page.show(this.tab);
  }

  close() {
    this.#agent.destroy();
    this.#ear?.close();
  }

  async #ask(method, path, more = {}, body = undefined) {
    const known = method === 'GET' && this.#etags.get(path);
    const headers = { ...BROWSER, cookie: this.account.cookie, ...more, ...(known && { 'if-none-match': known }) };
    const sentAt = performance.now();
    const { response, chunks, bytes, failure } = await this.#exchange(path, { method, headers }, body);
    const error = failure ?? (response.statusCode >= 400 ? new Error(`${response.statusCode} ${chunks}`) : undefined);
    this.note({ sentAt, ms: performance.now() - sentAt, bytes });
    if (error) throw error;
    if (response.headers.etag) this.#etags.set(path, response.headers.etag);
    return answerIn(response, chunks);
  }

  #exchange(path, options, body) {
    return new Promise((resolve) => {
      const fail = (failure) => resolve({ failure, bytes: 0 });
      const sending = request(this.address + path, { ...options, agent: this.#agent, timeout: ANSWER_WITHIN_MS });
      sending.on('timeout', () => sending.destroy(new Error('No answer')));
      sending.on('error', fail);
      sending.on('socket', (socket) => {
        const before = socket.bytesRead;
        sending.on('response', (response) => {
          const chunks = [];
          response.on('data', (chunk) => chunks.push(chunk));
          response.on('error', fail);
          response.on('end', () => resolve({ response, chunks, bytes: socket.bytesRead - before }));
        });
      });
      sending.end(body);
    });
  }
}
