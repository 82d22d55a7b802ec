import { messages } from '../../../../words/messages.ts';
export const DESK_TABS = messages({
  desk: 'Desk',
  players: 'Players',
  judging: 'Judging',
  log: 'Log',
  settings: 'Settings',
});
export type DeskTab = keyof typeof DESK_TABS;
