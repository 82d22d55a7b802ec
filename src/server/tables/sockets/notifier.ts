// Redis only says that something changed. Without it, each node's pulse finds the same a few seconds later.
import { Redis } from 'ioredis';
import type { Services } from '../../base/services.ts';
import type { News, Notifier } from '../common/context.ts';
import type { Meters } from '../common/meters.ts';

/** Followed by a table's code. */
const CHANNEL = 'shinobi:table:';

/** `arrived` says that the sender has begun to follow the table. */
type Word = News['of'] | 'arrived';

/** Replaced by each word from another node, so that a count of listeners taken before that word is dropped. */
interface Following {
  isSubscribed: boolean;
  isAlone: boolean;
}

const NOBODY = { tellOthers() {}, follow() {}, unfollow() {}, close() {} };

/** A node that finds itself alone on a table's channel says nothing more there until another arrives. */
export function openNotifier(
  { redisUrl, log, node, meters }: Services & { node: string; meters: Meters },
  hear: (news: News) => void,
): Notifier & { close(): void } {
  if (redisUrl === undefined) return NOBODY;
  const warn = (error: unknown): void => log.warn({ err: error }, 'Redis cannot be reached');
  // News that waited out an outage would be stale.
  const options = { enableOfflineQueue: false, autoResubscribe: false, autoResendUnfulfilledCommands: false };
  const publisher = new Redis(redisUrl, options).on('error', warn);
  const subscriber = new Redis(redisUrl, options).on('error', warn);
  const followed = new Map<string, Following>();
  const startOver = (code: string, isSubscribed: boolean): void => {
    followed.set(code, { isSubscribed, isAlone: false });
  };

  const say = (code: string, word: Word): void => {
    const following = followed.get(code);
    if (following?.isAlone || publisher.status !== 'ready') return;
    meters.newsSent.inc();
    publisher.publish(CHANNEL + code, `${node} ${word}`).then((listeners) => {
      if (following?.isSubscribed) following.isAlone = listeners === 1;
    }, warn);
  };
  const greet = (code: string): void => {
    if (!followed.has(code)) return;
    startOver(code, true);
    say(code, 'arrived');
  };
  const subscribe = (code: string): void => {
    if (subscriber.status === 'ready') subscriber.subscribe(CHANNEL + code).then(() => greet(code), warn);
  };

  subscriber.on('ready', () => {
    for (const code of followed.keys()) subscribe(code);
  });
  subscriber.on('close', () => {
    for (const code of followed.keys()) startOver(code, false);
  });
  // Greetings are lost while only the subscriber is connected.
  publisher.on('ready', () => {
    for (const [code, { isSubscribed }] of followed) if (isSubscribed) greet(code);
  });
  subscriber.on('message', (channel, message) => {
    const code = channel.slice(CHANNEL.length);
    const [sender, word] = message.split(' ') as [string, Word];
    if (sender === node || !followed.has(code)) return;
    meters.newsHeard.inc();
    startOver(code, true);
    if (word !== 'arrived') return hear({ code, of: word });
    // The newcomer may have read the table just before a change that it was not told of.
    say(code, 'table');
    say(code, 'presence');
  });

  return {
    tellOthers: ({ code, of }) => say(code, of),
    follow(code) {
      if (followed.has(code)) return;
      startOver(code, false);
      subscribe(code);
    },
    unfollow(code) {
      if (followed.delete(code) && subscriber.status === 'ready') subscriber.unsubscribe(CHANNEL + code).catch(warn);
    },
    close() {
      publisher.disconnect();
      subscriber.disconnect();
    },
  };
}
