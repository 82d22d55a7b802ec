// A long answer that is serialised and compressed once, however many ask for it.
import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { negotiate } from '@fastify/accept-negotiator';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** Anything shorter fits in one packet as it is. */
const COMPRESSED_FROM = 1024;

/** Never for a secret beside text that others can write, since the compressed length would give it away. */
export class Packed<Answer> {
  /** Only there to tie the class to its answer's type. */
  declare readonly answer?: Answer;
  readonly json: Buffer;
  readonly #etag: string | undefined;
  #gzipped: Promise<Buffer> | undefined;

  /** A browser may keep an answer that `isPublic`, and asks before each use whether it still holds. */
  constructor(answer: Answer, { isPublic = false } = {}) {
    this.json = Buffer.from(JSON.stringify(answer));
    if (isPublic) this.#etag = `W/"${createHash('sha256').update(this.json).digest('base64url').slice(0, 22)}"`;
  }

  async send({ headers }: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    reply.header('vary', 'accept-encoding');
    if (this.#etag) {
      reply.headers({ etag: this.#etag, 'cache-control': 'private, no-cache' });
      if (headers['if-none-match']?.includes(this.#etag)) return reply.code(304).send();
    }
    reply.type('application/json; charset=utf-8');
    const compresses = this.json.length >= COMPRESSED_FROM && negotiate(headers['accept-encoding'] ?? '', ['gzip']);
    if (!compresses) return reply.send(this.json);
    this.#gzipped ??= promisify(gzip)(this.json);
    const gzipped = await this.#gzipped;
    return reply.header('content-encoding', 'gzip').send(gzipped);
  }
}
