import type { Command } from 'commander';

export function addAccount(_program: Command): void {}
