// Registers handlers from the contract, which gives each its address, checks its request and types its answer.
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from 'fastify';
import { type AnswerOf, CONTRACT, type Contract, type Received, type RouteShape } from '../../protocol/contract.ts';
import { API_PREFIX, ROUTES, type RouteName } from '../../protocol/routes.ts';
import { Packed } from './packed.ts';
import type { Player, Services } from './services.ts';

interface Call<N extends RouteName> {
  params: Received<N, 'params'>;
  body: Received<N, 'body'>;
  /** Only where the contract says `signedIn`. */
  player: Contract[N] extends { signedIn: true } ? Player : undefined;
  request: FastifyRequest;
  reply: FastifyReply;
}

type Answer<N extends RouteName> = AnswerOf<N> | Packed<AnswerOf<N>>;

type Handler<N extends RouteName> = (call: Call<N>) => Answer<N> | Promise<Answer<N>>;

type Route = <N extends RouteName>(name: N, handler: Handler<N>, limits?: RouteShorthandOptions) => void;

export function router(server: FastifyInstance, { requirePlayer }: Pick<Services, 'requirePlayer'>): Route {
  return (name, handler, limits) => {
    const { method, path } = ROUTES[name];
    const { signedIn, params, body }: RouteShape = CONTRACT[name];
    server.route({
      ...limits,
      method,
      url: `${API_PREFIX}${path}`,
      handler: async (request, reply) => {
        const call = {
          player: signedIn && (await requirePlayer(request)),
          params: params?.parse(Object.assign({}, request.query, request.params)),
          body: body?.parse(request.body ?? {}),
          request,
          reply,
        };
        const answer = await handler(call as Call<typeof name>);
        return answer instanceof Packed ? answer.send(request, reply) : answer;
      },
    });
  };
}
