export const DESK_TABS = { desk: 'Desk', players: 'Players', judging: 'Judging', log: 'Log', settings: 'Settings' };
export type DeskTab = keyof typeof DESK_TABS;
