// These are in localStorage, not the database, because the first paint needs the theme and the language.

import { z } from 'zod';
import { reportStorageFailure } from './failure.ts';
import { LOCAL_KEYS } from './local-keys.ts';
import { observable, useObservable } from './observable.ts';

const KEY = LOCAL_KEYS.settings;

const settingsSchema = z.object({
  /** 1 is normal; 2 plays movement twice as fast. */
  speed: z.number().min(0.25).max(100),
  /** Accept unasked the optional effects that only add cards, Chakra, points or Power. */
  acceptBoons: z.boolean(),
  theme: z.enum(['system', 'light', 'dark']),
  /** The name of a catalogue in languages/. */
  language: z.string().default('en'),
  /** How to tell of one's turn while the tab is in the background. */
  turnSound: z.boolean().default(true),
  turnNotification: z.boolean().default(false),
});
type Settings = z.infer<typeof settingsSchema>;

const DEFAULTS = settingsSchema.parse({ speed: 1, acceptBoons: true, theme: 'system' });

function storedSettings(): Settings {
  try {
    const stored = localStorage.getItem(KEY);
    return stored === null ? DEFAULTS : settingsSchema.parse(JSON.parse(stored));
  } catch (error) {
    console.warn(`Could not read ${KEY}`, error);
    return DEFAULTS;
  }
}

const settings = observable(storedSettings());
window.addEventListener('storage', ({ key }) => {
  if (key === KEY) settings.set(storedSettings());
});

export function chosenLanguage(): string {
  return settings.get().language;
}

export function useSettings(): Settings {
  return useObservable(settings);
}

export function changeSettings(change: Partial<Settings>): void {
  settings.set({ ...settings.get(), ...change });
  try {
    localStorage.setItem(KEY, JSON.stringify(settings.get()));
  } catch (error) {
    reportStorageFailure(error);
  }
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
