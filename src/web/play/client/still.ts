import type { GameTypes } from '../../../core/rules.ts';
import type { ReplayTableProps } from '../table/replay-table.tsx';

export { firstPerson } from '../table/replay-table.tsx';
export type StillProps<G extends GameTypes> = Omit<ReplayTableProps<G>, 'viewer'>;
