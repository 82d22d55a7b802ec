import { createContext, type ReactNode } from 'react';

/** What the app puts at the end of every page's header. */
export const HeaderSlot = createContext<ReactNode>(null);
