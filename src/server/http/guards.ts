import rateLimit from '@fastify/rate-limit';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { ZodError } from 'zod';
import { StoreUnavailable } from '../../host/services.ts';
import type { ApiRefusal } from '../../protocol/refusals.ts';
import { LIMITS, tooOften } from '../base/limits.ts';
import { Refusal, type Services } from '../base/services.ts';
import { RequestCounts } from './request-counts.ts';

/** A check that people can fail by typing carries its own code. The others are a programmer's, and zod describes them. */
function invalid([issue]: ZodError['issues']): Refusal {
  if (issue?.code === 'custom' && issue.params?.code) return new Refusal(400, issue.params as ApiRefusal);
  const detail = [issue?.path.join('/').slice(0, 100), issue?.message].filter(Boolean).join(': ');
  return new Refusal(400, { code: 'invalid', params: { detail } });
}

function refusalFor(error: FastifyError): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (error instanceof ZodError) return invalid(error.issues);
  const { statusCode = 500, message } = error;
  if (statusCode === 413) return new Refusal(413, 'tooLarge');
  return statusCode < 500 ? new Refusal(statusCode, { code: 'invalid', params: { detail: message } }) : undefined;
}

export function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  let refusal = refusalFor(error);
  if (!refusal) {
    request.log.error({ err: error, req: request }, 'request failed');
    refusal =
      error instanceof StoreUnavailable ? new Refusal(503, 'databaseUnavailable') : new Refusal(500, 'serverFailed');
  }
  return reply.code(refusal.status).send(refusal.reason);
}

/** A player's requests are counted by account, and a visitor's by address. */
export function requestsAllowed(
  { askerOf }: Pick<Services, 'askerOf'>,
  byAddress: number,
): (request: FastifyRequest) => Promise<number> {
  return async (request) => ((await askerOf(request)) ? LIMITS.requestsAMinute.byPlayer : byAddress);
}

/** Checks the origin and the rate of requests to every route that is added after it. */
export async function registerGuards(server: FastifyInstance, services: Services): Promise<void> {
  server.addHook('onRequest', async (request, reply) => {
    // The client's files replace this with their own.
    reply.header('cache-control', 'no-store');
    if (request.method === 'GET' || request.method === 'HEAD' || services.isOwnOrigin(request.headers)) return;
    throw new Refusal(403, 'foreignOrigin');
  });
  await server.register(rateLimit, {
    timeWindow: '1 minute',
    store: RequestCounts,
    keyGenerator: async (request) => (await services.askerOf(request))?.id ?? services.addressOf(request.raw),
    max: requestsAllowed(services, LIMITS.requestsAMinute.byAddress),
    errorResponseBuilder: (_, { ttl }) => tooOften('tooManyRequests', ttl),
  });
}
