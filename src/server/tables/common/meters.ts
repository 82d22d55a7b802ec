import { Counter, Gauge, Histogram, type Registry } from 'prom-client';

export interface Meters {
  entries: Counter;
  faults: Counter;
  newsSent: Counter;
  newsHeard: Counter;
  sockets: Gauge;
  rooms: Gauge;
  requestSeconds: Histogram;
}

export function metersIn(registry: Registry): Meters {
  const about = (name: string, help: string): { name: string; help: string; registers: Registry[] } => ({
    name: `shinobi_${name}`,
    help,
    registers: [registry],
  });
  return {
    entries: new Counter(about('entries_total', 'Moves and other entries stored')),
    faults: new Counter(about('game_faults_total', 'Faults inside a game')),
    newsSent: new Counter(about('news_sent_total', 'Messages about tables sent to Redis')),
    newsHeard: new Counter(about('news_heard_total', 'Messages about tables heard from other nodes')),
    sockets: new Gauge(about('sockets', 'Open sockets')),
    rooms: new Gauge(about('tables_in_memory', 'Tables that this node holds in memory')),
    requestSeconds: new Histogram(about('move_seconds', 'From a move arriving to its acknowledgement')),
  };
}
