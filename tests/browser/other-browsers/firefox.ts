import { launch } from 'puppeteer-core';
import { findProgram } from '../../programs.ts';
import type { Driver } from './driver.ts';

export const FIREFOX = findProgram('firefox-esr') ? 'firefox-esr' : 'firefox';

/** Firefox speaks WebDriver BiDi itself, so it needs no driver. It is pressed by touch. */
export async function openFirefox(proxy: URL): Promise<Driver> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findProgram(FIREFOX),
    timeout: 120_000,
    protocolTimeout: 0,
    // A release build calls home for its settings, whatever its preferences say, unless this is set.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: {
      'services.settings.server': 'data:,#remote-settings-dummy/v1',
      'network.proxy.type': 1,
      'network.proxy.http': proxy.hostname,
      'network.proxy.http_port': Number(proxy.port),
      'network.proxy.ssl': proxy.hostname,
      'network.proxy.ssl_port': Number(proxy.port),
      // Otherwise Firefox's own services go round a proxy that refuses them.
      'network.proxy.failover_direct': false,
      'network.proxy.allow_bypass': false,
      'network.dns.disabled': true,
      'network.trr.mode': 5,
    },
  });
  const [page] = await browser.pages();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    resize: (size) => page.setViewport(size),
    evaluate: (run, argument) => page.evaluate(run, argument),
    async press({ x, y }, times) {
      for (let tap = 0; tap < times; tap++) await page.touchscreen.tap(x, y);
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
