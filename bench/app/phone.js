import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import config from '../../playwright.config.ts';
import { chromiumPath } from '../../scripts/chromium.js';
import { DOUBLE_TAP_MS } from '../../src/web/ui/kit/stray-presses.ts';
import { installStopwatch } from './stopwatch.js';

const SCREEN = { width: 360, height: 740 };
const KEY_EVERY_MS = 150;
const SCROLL = { pixels: 4000, pixelsPerSecond: 2000 };

export async function launchBrowser() {
  return chromium.launch({ args: config.use.launchOptions.args, executablePath: await chromiumPath() });
}

/**
 * A browser of its own, with a small touch screen. Its processor is slow only while something is being timed, so what
 * is done through `page` in between is quick. `content` is a selector, or `[selector, text]`.
 */
export class Phone {
  #throttle;
  #record;
  #depth = 0;

  static async start(browser, options, throttle, record) {
    const device = { viewport: SCREEN, isMobile: true, hasTouch: true, serviceWorkers: 'block' };
    const context = await browser.newContext({ ...device, ...options });
    await context.addInitScript(installStopwatch);
    const page = await context.newPage();
    return new Phone(page, await context.newCDPSession(page), throttle, record);
  }

  constructor(page, devtools, throttle, record) {
    this.page = page;
    this.devtools = devtools;
    this.#throttle = throttle;
    this.#record = record;
  }

  close() {
    return this.page.context().close();
  }

  /** From asking for an address until the content is painted. */
  async open(row, path, content) {
    // A page of the site that runs none of its code, from which to tell the next one what to wait for.
    await this.page.goto('/healthz');
    await this.page.evaluate((wanted) => sessionStorage.setItem('stopwatch', wanted), JSON.stringify(content));
    await this.#timed(row, 'screen', async () => {
      await this.page.goto(path, { waitUntil: 'commit' });
      return this.page.evaluate(() => window.stopwatch.opened);
    });
  }

  /** From a tap that leads to another screen until its content is painted. */
  follow(row, control, content) {
    return this.#tap(row, 'screen', control, content);
  }

  /** From a tap until the next paint or, given content, the first that shows it. */
  tap(row, control, content) {
    return this.#tap(row, 'tap', control, content);
  }

  /** From choosing a file until the content is painted. */
  async upload(row, input, file, content) {
    await this.#timed(row, 'screen', () => this.#answerTo(() => input.setInputFiles(file), content));
  }

  /** The slowest of the keys, each until the next paint. The last is timed until the content, if there is any. */
  async type(row, field, text, content) {
    await this.#unwatched(() => field.focus());
    await this.#quiet();
    await this.#timed(row, 'tap', async () => {
      const times = [];
      for (const [at, key] of [...text].entries()) {
        times.push(
          await this.#answerTo(() => this.page.keyboard.type(key), at === text.length - 1 ? content : undefined),
        );
        await setTimeout(KEY_EVERY_MS);
      }
      return Math.max(...times);
    });
  }

  /** The longest frame while `during` runs, which may itself time taps. */
  async frames(row, during) {
    await this.#quiet();
    await this.#timed(row, 'frame', async () => {
      await this.page.evaluate(() => window.stopwatch.watchFrames());
      await during();
      return this.page.evaluate(() => window.stopwatch.longestFrame());
    });
  }

  /** The longest frame while whatever is in the middle of the screen is scrolled down. */
  scroll(row) {
    const gesture = { x: SCREEN.width / 2, y: SCREEN.height / 2, gestureSourceType: 'mouse' };
    return this.frames(row, () =>
      this.devtools.send('Input.synthesizeScrollGesture', {
        ...gesture,
        yDistance: -SCROLL.pixels,
        speed: SCROLL.pixelsPerSecond,
      }),
    );
  }

  /** Untimed. An item of a long list has no controls until it is near the screen. */
  async scrollTo(item) {
    await item.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    return item;
  }

  async #tap(row, kind, control, content) {
    await this.#unwatched(() => control.tap({ trial: true }));
    // Any sooner, and the page might drop it as half of a double tap.
    await Promise.all([setTimeout(DOUBLE_TAP_MS), this.#quiet()]);
    const { x, y, width, height } = await this.#unwatched(() => control.boundingBox());
    const press = () => this.page.touchscreen.tap(x + width / 2, y + height / 2);
    await this.#timed(row, kind, () => this.#answerTo(press, content));
  }

  async #answerTo(press, content) {
    await this.page.evaluate((wanted) => window.stopwatch.awaitPress(wanted), content);
    await press();
    return this.page.evaluate(() => window.stopwatch.answer());
  }

  /** Playwright finds a control by running its own code in the page, whose frames are not the app's. */
  async #unwatched(act) {
    await this.page.evaluate(() => window.stopwatch.pauseFrames(true));
    const result = await act();
    await this.page.evaluate(() => window.stopwatch.pauseFrames(false));
    return result;
  }

  #quiet() {
    return this.page.evaluate(() => window.stopwatch.quiet());
  }

  async #timed(row, kind, time) {
    if (this.#depth++ === 0) await this.devtools.send('Emulation.setCPUThrottlingRate', { rate: this.#throttle });
    this.#record(row, kind, await time());
    if (--this.#depth === 0) await this.devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  }
}
