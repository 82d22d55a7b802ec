import { useQuery } from '@tanstack/react-query';
import { type ComponentType, createContext, use } from 'react';

type MenuItems = ComponentType<{ game: string }>;

/** Loads what the app puts at the top of every table's menu. */
export const MenuSlot = createContext<() => Promise<MenuItems | null>>(async () => null);

/** Fetched with the table, so that they still open once the server is down. Not `lazy`, whose failure would end the page. */
export function useMenuItems(): MenuItems | null | undefined {
  return useQuery({ queryKey: ['menu items'], queryFn: use(MenuSlot), staleTime: Number.POSITIVE_INFINITY }).data;
}
