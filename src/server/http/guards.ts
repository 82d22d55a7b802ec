import rateLimit from '@fastify/rate-limit';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { hasZodFastifySchemaValidationErrors, validatorCompiler } from 'fastify-type-provider-zod';
import { ZodError } from 'zod';
import { StoreUnavailable } from '../../host/services.ts';
import type { ApiProblem } from '../../protocol/online.ts';
import { LIMITS, tooOften } from '../base/limits.ts';
import { type Player, Refusal, type Services } from '../base/services.ts';
import { RequestCounts } from './request-counts.ts';

export type PlayerLookup = (request: FastifyRequest) => Promise<Player | undefined>;

const FAILED = { status: 500, message: 'The server could not do that. Try again in a moment.' };
const UNAVAILABLE = { status: 503, message: 'The server cannot use its database just now. Try again in a moment.' };

/** Our schemas word their own messages as sentences. zod's are for a programmer, so they get the field's name. */
function invalid(message: string | undefined, path: string): Refusal {
  if (message?.endsWith('.')) return new Refusal(400, message);
  return new Refusal(400, `The request is not valid (${[path.slice(0, 100), message].filter(Boolean).join(': ')}).`);
}

function refusalFor(error: FastifyError): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (error instanceof ZodError) return invalid(error.issues[0]?.message, error.issues[0]?.path.join('/') ?? '');
  const { statusCode = 500, message } = error;
  if (hasZodFastifySchemaValidationErrors(error)) {
    return invalid(error.validation[0]?.message, error.validation[0]?.instancePath.slice(1) ?? '');
  }
  if (statusCode === 413) return new Refusal(413, 'That is more than the server takes in one request.');
  return statusCode < 500 ? new Refusal(statusCode, message) : undefined;
}

export function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const refusal = refusalFor(error);
  if (!refusal) request.log.error({ err: error, req: request }, 'request failed');
  const { status, message } = refusal ?? (error instanceof StoreUnavailable ? UNAVAILABLE : FAILED);
  return reply.code(status).send({ message } satisfies ApiProblem);
}

/** Checks the origin, the rate and the shape of requests to every route that is added after it. */
export async function registerGuards(
  server: FastifyInstance,
  services: Services,
  askerOf: PlayerLookup,
): Promise<void> {
  server.setValidatorCompiler(validatorCompiler);
  server.addHook('onRequest', async (request, reply) => {
    // The client's files replace this with their own.
    reply.header('cache-control', 'no-store');
    if (request.method === 'GET' || request.method === 'HEAD' || services.isOwnOrigin(request.headers)) return;
    throw new Refusal(403, 'This request came from another site. If it did not, the host must set PUBLIC_URL.');
  });
  const { byPlayer, byAddress } = LIMITS.requestsAMinute;
  await server.register(rateLimit, {
    timeWindow: '1 minute',
    store: RequestCounts,
    keyGenerator: async (request) => (await askerOf(request))?.id ?? services.addressOf(request.raw),
    max: async (request) => ((await askerOf(request)) ? byPlayer : byAddress),
    errorResponseBuilder: (_, { ttl }) => tooOften('requests', ttl),
  });
}
