import type { Command } from 'commander';

interface Listing {
  description: string;
  /** Gives what adds the command's arguments, options and action. */
  load(): Promise<(command: Command) => void>;
}

const COMMANDS: Record<string, Listing> = {
  serve: {
    description: 'serve the table to browsers',
    load: async () => (await import('./serve.ts')).defineServe,
  },
  cards: {
    description: "list a game's cards with their rules text",
    load: async () => (await import('./cards.ts')).defineCards,
  },
  deck: {
    description: 'work with Mythos decklists',
    load: async () => (await import('./deck.ts')).defineDeck,
  },
  pack: {
    description: 'work with Shippuden card packs',
    load: async () => (await import('./pack.ts')).definePack,
  },
  booster: {
    description: 'open Mythos boosters',
    load: async () => (await import('./booster.ts')).defineBooster,
  },
  simulate: {
    description: 'play bots against each other and report who wins',
    load: async () => (await import('./simulate.ts')).defineSimulate,
  },
  matchup: {
    description: 'play a Mythos deck against a field, or hold a round robin',
    load: async () => (await import('./matchup.ts')).defineMatchup,
  },
  event: {
    description: 'work with Mythos tournaments',
    load: async () => (await import('./event.ts')).defineEvent,
  },
  judge: {
    description: "play a position file's moves, and say what resolved and why; exit 1 if it is impossible",
    load: async () => (await import('./judge.ts')).defineJudge,
  },
  replay: {
    description: "print a game's log from its record, or check that its deal was fair",
    load: async () => (await import('./replay.ts')).defineReplay,
  },
  backup: {
    description: "copy the server's database to a file; the server can keep running",
    load: async () => (await import('./backup.ts')).defineBackup,
  },
  restore: {
    description: 'fill a new data folder or an empty PostgreSQL database from a backup',
    load: async () => (await import('./backup.ts')).defineRestore,
  },
  account: {
    description: "look after the server's accounts; the server can keep running",
    load: async () => (await import('./account.ts')).defineAccount,
  },
  unlist: {
    description: 'take an event or a club off the public list; the server can keep running',
    load: async () => (await import('./unlist.ts')).defineUnlist,
  },
};

/** Lists every command, and loads only those that `words` name, since loading takes longer than most of them run. */
export async function addCommands(program: Command, words: string[]): Promise<void> {
  for (const [name, { description, load }] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(description);
    if (words.includes(name)) (await load())(command);
  }
}
