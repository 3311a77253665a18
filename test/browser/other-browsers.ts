import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { launch } from 'puppeteer-core';
import { Builder } from 'selenium-webdriver';
import { Pointer } from 'selenium-webdriver/lib/input.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { onTestFinished } from 'vitest';
import { findOnPath } from '../../scripts/chromium.ts';

export const FIREFOX = process.env['FIREFOX'] || findOnPath('firefox-esr', 'firefox');
export const WEBKIT = findOnPath('Xvfb') && findOnPath('WebKitWebDriver');

/** What two clients with little in common can both do. A tab closes when its test ends. */
export interface Tab {
  reload(): Promise<unknown>;
  run(script: (...given) => unknown, ...given): Promise<unknown>;
  tap(x: number, y: number): Promise<unknown>;
}

export async function inFirefox(url: string): Promise<Tab> {
  const browser = await launch({ browser: 'firefox', executablePath: FIREFOX, timeout: 0 });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  await page.setViewport({ width: 360, height: 640, hasTouch: true });
  await page.goto(url);
  return {
    reload: () => page.reload(),
    run: (script, ...given) => page.evaluate(script, ...given),
    tap: (x, y) => page.touchscreen.tap(x, y),
  };
}

/** WebKitGTK can't run without a screen, and hands a driver's touches to the page as clicks. */
export async function inWebKit(url: string): Promise<Tab> {
  const screen = spawn('Xvfb', ['-displayfd', '1'], { stdio: ['ignore', 'pipe', 'ignore'] });
  onTestFinished(() => void screen.kill());
  const [[display], port] = await Promise.all([once(screen.stdout, 'data'), findFreePort()]);
  const service = new DriverService(WEBKIT, {
    port,
    loopback: true,
    args: [`--port=${port}`],
    env: { ...process.env, DISPLAY: `:${String(display).trim()}`, GDK_BACKEND: 'x11' },
  });
  onTestFinished(() => service.kill());
  const driver = await new Builder()
    .usingServer(await service.start())
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
  onTestFinished(() => driver.quit());
  await driver.manage().window().setRect({ width: 360, height: 740 });
  await driver.get(url);
  const finger = new Pointer('finger', 'touch');
  return {
    reload: () => driver.navigate().refresh(),
    run: (script, ...given) => driver.executeScript(script, ...given),
    tap: (x, y) =>
      driver
        .actions({ async: true })
        .insert(finger, finger.move({ x, y }), finger.press(), finger.release())
        .perform(),
  };
}
