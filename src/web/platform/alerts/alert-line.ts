import {
  ALERTS_PATH,
  type AlertList,
  ANSWER,
  ANSWER_WITHIN_SECONDS,
  ASK,
  ASK_EVERY_SECONDS,
  CLOSED,
  DISMISS,
} from '../../../protocol/alerts.ts';
import { isCutOff } from '../offline/reach.ts';
import { observable } from '../storage/observable.ts';
import { currentAlerts } from './alerts.ts';
import { noteSignedIn, signedInAs } from './signed-in.ts';

const SILENCE_MS = (ASK_EVERY_SECONDS + ANSWER_WITHIN_SECONDS) * 1000;
/** For a socket that is in doubt, since the page has been asleep or the network has changed. */
const PROOF_MS = 2000;
const LOST_AFTER_MS = 30_000;
/** A restart is over within the first few tries. A server that stays away is then left in peace. */
const RETRY_MS = { first: 300, longest: 3000, patientAfter: 20, patient: 30_000 };

/** Keeps `currentAlerts` as the server has them, from `open` until the function that it returns is called. */
export class AlertLine {
  /** The server has been out of reach for long enough that the alerts on show may no longer hold. */
  readonly isLost = observable(false);
  #losing: ReturnType<typeof setTimeout> | undefined;
  #socket: WebSocket | undefined;
  #isWanted = false;
  #failures = 0;
  /** Until the next try, or until the present socket is given up. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Until the server's list is without them. */
  #dismissed = new Set<string>();

  open(): () => void {
    const stopping = new AbortController();
    const { signal } = stopping;
    addEventListener('online', () => this.#check(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden || this.#check(), { signal });
    // The server has just answered. A browser calls itself offline on a LAN that has no way out.
    const unsubscribe = signedInAs.subscribe(() => this.#socket ?? (signedInAs.get() && this.#dial()));
    this.#isWanted = true;
    this.#dialIfOnline();
    return () => {
      this.#isWanted = false;
      stopping.abort();
      unsubscribe();
      clearTimeout(this.#losing);
      this.#losing = undefined;
      this.#dismissed.clear();
      this.#hangUp();
      currentAlerts.set([]);
    };
  }

  dismiss(key: string): void {
    if (!currentAlerts.get().some((alert) => alert.key === key)) return;
    this.#dismissed.add(key);
    currentAlerts.set(currentAlerts.get().filter((alert) => alert.key !== key));
    this.#say(DISMISS + key);
  }

  #say(message: string): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(message);
  }

  #wait(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }

  #check(): void {
    if (!this.#socket) this.#dialIfOnline();
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#say(ASK);
    this.#wait(PROOF_MS, () => this.#fail());
  }

  #dialIfOnline(): void {
    if (!navigator.onLine) return;
    isCutOff().then(
      (isOut) => this.#socket ?? (isOut ? this.#fail() : this.#dial()),
      () => this.#fail(),
    );
  }

  #dial(): void {
    if (!this.#isWanted) return;
    const socket = new WebSocket(location.origin.replace('http', 'ws') + ALERTS_PATH);
    socket.onmessage = ({ data }) => this.#hear(data);
    socket.onclose = ({ code }) => {
      this.#fail(code === CLOSED.overLimit);
      if (code === CLOSED.signedOut) noteSignedIn(undefined);
    };
    this.#socket = socket;
    this.#wait(ANSWER_WITHIN_SECONDS * 1000, () => this.#fail());
  }

  #hear(message: string): void {
    this.#failures = 0;
    this.#wait(SILENCE_MS, () => this.#fail());
    // At once, since a timer would be slowed in a background tab.
    if (message === ASK) this.#say(ANSWER);
    else if (message !== ANSWER) this.#show(JSON.parse(message));
  }

  #show({ now, alerts }: AlertList): void {
    clearTimeout(this.#losing);
    this.#losing = undefined;
    this.isLost.set(false);
    this.#dismissed = new Set(alerts.map(({ key }) => key).filter((key) => this.#dismissed.has(key)));
    // They may have been dismissed while the socket was down.
    for (const key of this.#dismissed) this.#say(DISMISS + key);
    const ahead = performance.now() - now;
    const live = alerts.filter(({ key }) => !this.#dismissed.has(key));
    currentAlerts.set(live.map((alert) => ({ ...alert, endsAt: alert.endsAt && alert.endsAt + ahead })));
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  #fail(isRefused = false): void {
    this.#hangUp();
    if (!this.#isWanted) return;
    this.#losing ??= setTimeout(() => this.isLost.set(true), LOST_AFTER_MS);
    const { first, longest, patientAfter, patient } = RETRY_MS;
    const wait = isRefused || this.#failures >= patientAfter ? patient : Math.min(first * 2 ** this.#failures, longest);
    this.#failures++;
    // Spread out, so that a restarted server is not met by everyone at once.
    this.#wait(wait * (0.5 + Math.random() / 2), () => this.#dialIfOnline());
  }
}
