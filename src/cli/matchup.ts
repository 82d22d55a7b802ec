import type { Command } from 'commander';

export function addMatchup(_program: Command): void {}
