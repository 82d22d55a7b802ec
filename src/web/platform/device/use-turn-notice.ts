import { useEffect, useEffectEvent } from 'react';
import { publicFile } from '../site/site.ts';
import { useSettings } from '../storage/settings.ts';

const CHIME_HERTZ = [660, 880];
const NOTE_SECONDS = 0.18;

let audio: AudioContext | undefined;

function chime(): void {
  // Browsers keep a page silent until it has been touched. Notes queued before then would sound late.
  if (!navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  for (const [place, frequency] of CHIME_HERTZ.entries()) {
    const start = audio.currentTime + place * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}

function notify(text: string, tag: string): Notification | undefined {
  try {
    const notification = new Notification('Shinobi Table', {
      body: text,
      icon: publicFile('icon-192.png'),
      tag,
    });
    notification.addEventListener('click', () => window.focus());
    return notification;
  } catch (error) {
    // Android lets only a service worker notify. The title and the sound still tell.
    console.warn('Could not show a notification', error);
    return undefined;
  }
}

/**
 * While there is a `text` and the tab is in the background, it leads the title. Its arrival there also rings. Tabs that
 * give the same `tag` share one notification.
 */
export function useTurnNotice(text: string | undefined, tag?: string): void {
  const { turnSound, turnNotification } = useSettings();
  const ring = useEffectEvent((words: string): Notification | undefined => {
    if (turnSound) chime();
    return turnNotification ? notify(words, tag ?? location.href) : undefined;
  });
  useEffect(() => {
    if (text === undefined) return;
    const lead = `● ${text} · `;
    const notification = document.hidden ? ring(text) : undefined;
    const show = (shown: boolean): void => {
      document.title = `${shown ? lead : ''}${document.title.replace(lead, '')}`;
      if (!shown) notification?.close();
    };
    const follow = (): void => show(document.hidden);
    follow();
    document.addEventListener('visibilitychange', follow);
    return () => {
      document.removeEventListener('visibilitychange', follow);
      show(false);
    };
  }, [text]);
}
