import { z } from 'zod';
import { useObservable } from './observable.ts';
import { preference } from './preference.ts';

const settingsSchema = z.object({
  /** 1 is normal; 2 plays movement twice as fast. */
  speed: z.number().min(0.25).max(100),
  /** Accept unasked the optional effects that only add cards, Chakra, points or Power. */
  acceptBoons: z.boolean(),
  theme: z.enum(['system', 'light', 'dark']),
  /** How to tell of one's turn while the tab is in the background. */
  turnSound: z.boolean().default(true),
  turnNotification: z.boolean().default(false),
});
type Settings = z.infer<typeof settingsSchema>;

const settings = preference<Settings>(
  'settings',
  1,
  settingsSchema,
  settingsSchema.parse({ speed: 1, acceptBoons: true, theme: 'system' }),
);

export function useSettings(): Settings {
  return useObservable(settings);
}

export function changeSettings(change: Partial<Settings>): void {
  settings.set({ ...settings.get(), ...change });
}

/** Keeps the page in the chosen theme from now on. */
export function followTheme(): void {
  const apply = (): void => {
    document.documentElement.dataset.theme = settings.get().theme;
    // An installed app's title bar takes this colour.
    const paper = getComputedStyle(document.body).backgroundColor;
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', paper);
  };
  apply();
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', apply);
  settings.subscribe(apply);
}
