import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { freePort } from '../../programs.ts';
import { temporaryFolder } from '../../server/folders.ts';
import type { Driver } from './driver.ts';

export const WEBKIT = ['WebKitWebDriver', 'Xvfb'];

function start(program: string, args: string[], env = {}) {
  const child = spawn(program, args, { env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(child, 'exit');
  return { output: child.stdout, stop: () => child.kill() && exited };
}

/** A folder of settings with which the toolbar lets the window be as narrow as a phone. */
function narrowToolbar() {
  const folder = temporaryFolder();
  mkdirSync(join(folder, 'gtk-3.0'));
  writeFileSync(join(folder, 'gtk-3.0/gtk.css'), '* { min-width: 0; padding: 0; margin: 0; border-width: 0; }');
  return folder;
}

/** WebKitGTK has no headless mode, so it gets a display of its own. Its driver has no touch, so it is pressed by mouse. */
export async function openWebKit(proxy: URL): Promise<Driver> {
  const screen = start('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp']);
  const [display] = await once(screen.output, 'data');
  const settings = narrowToolbar();
  const port = await freePort();
  const service = start('WebKitWebDriver', [`--port=${port}`], {
    DISPLAY: `:${Number(display)}`,
    GDK_BACKEND: 'x11',
    XDG_CONFIG_HOME: settings,
  });
  const stop = () => Promise.all([service.stop(), screen.stop(), rm(settings, { recursive: true })]);
  const address = `http://127.0.0.1:${port}`;
  let session: WebDriver;
  try {
    await waitForServer(address, 60_000);
    session = WebDriver.createSession(new Executor(new HttpClient(address)), {
      proxy: { proxyType: 'manual', httpProxy: proxy.host, sslProxy: proxy.host, noProxy: [proxy.hostname] },
    });
    await session.manage().setTimeouts({ script: 600_000 });
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    goto: (url) => session.get(url),
    reload: () => session.navigate().refresh(),
    async resize({ width, height }) {
      const toolbar = await session.executeScript(() => outerHeight - innerHeight);
      await session
        .manage()
        .window()
        .setRect({ width, height: height + toolbar });
    },
    evaluate: (run, argument) => session.executeScript(run, argument),
    press({ x, y }, times) {
      const actions = session.actions().move({ x, y, duration: 0 });
      for (let click = 0; click < times; click++) actions.click();
      // Left where it is, the mouse would enlarge whichever card comes under it.
      return actions.move({ x: 0, y: 0, duration: 0 }).perform();
    },
    screenshot: async () => Buffer.from(await session.takeScreenshot(), 'base64'),
    close: () => session.quit().finally(stop),
  };
}
