// Redis only says that something changed. Without it, each node's pulse finds the same a few seconds later.
import { Redis } from 'ioredis';
import type { Services } from '../../base/services.ts';
import type { News } from '../common/context.ts';

const CHANNEL = 'shinobi:tables:1';

export interface Notifier {
  tellOthers(news: News): void;
  close(): void;
}

export function openNotifier({ redisUrl, log }: Services, node: string, hear: (news: News) => void): Notifier {
  if (redisUrl === undefined) return { tellOthers() {}, close() {} };
  const warn = (error: unknown): void => log.warn({ err: error }, 'Redis cannot be reached');
  // News that waited out an outage would be stale.
  const publisher = new Redis(redisUrl, { enableOfflineQueue: false }).on('error', warn);
  const subscriber = new Redis(redisUrl, { autoResubscribe: false }).on('error', warn);
  subscriber.on('ready', () => subscriber.subscribe(CHANNEL).catch(warn));
  subscriber.on('message', (_, message) => {
    const [sender, of, code = ''] = message.split(' ');
    if (sender !== node) hear({ code, of: of as News['of'] });
  });
  return {
    tellOthers({ code, of }) {
      if (publisher.status === 'ready') publisher.publish(CHANNEL, `${node} ${of} ${code}`).catch(warn);
    },
    close() {
      publisher.disconnect();
      subscriber.disconnect();
    },
  };
}
