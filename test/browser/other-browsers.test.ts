import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { builtSite } from './browser.ts';
import { FIREFOX, inFirefox, inWebKit, WEBKIT, type Tab } from './other-browsers.ts';

function textsOf(selector) {
  return [...document.querySelectorAll(selector)].map((it) => it.ariaLabel ?? it.textContent);
}

/** Also moves the events' clock on, so that no tap is taken for the second of two. */
function aimAt(selector, words) {
  const timeStamp =
    (Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').value ?? 0) + 2000;
  Object.defineProperty(Event.prototype, 'timeStamp', { value: timeStamp });
  const control = [...document.querySelectorAll(selector)].find((it) =>
    it.textContent.includes(words),
  );
  for (const dealing of document.getAnimations()) dealing.finish();
  control.scrollIntoView({ block: 'center', behavior: 'instant' });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [x + width / 2, y + height / 2].map(Math.round);
}

async function rollSaveAndReload(open: (url: string) => Promise<Tab>) {
  const tab = await open(pathToFileURL(join(await builtSite(), 'play.html')).href);
  const texts = (selector) => tab.run(textsOf, `.live ${selector}`) as Promise<string[]>;
  const sees = (selector) => expect.poll(() => texts(selector), { timeout: 60_000 });
  const tap = async (selector, words = '') => {
    await sees(selector).toContainEqual(expect.stringContaining(words));
    const [x, y] = (await tab.run(aimAt, `.live ${selector}`, words)) as number[];
    await tab.tap(x, y);
  };

  await tap('button', 'Game 2');
  await tap('button', 'Shuffle and deal');
  await tap('.seat');
  await sees('.pick').toHaveLength(3);
  const [card, ...kept] = await texts('.pick');
  await tap('.pick');
  await sees('.log li p').toEqual([expect.stringContaining(`Player 1 rolls ${card}`)]);
  const [log, felt] = [await texts('.log li p'), await texts('.felt')];

  await tab.reload();
  await sees('.log li p').toEqual(log);
  await sees('.felt').toEqual(felt);
  await tap('.seat');
  await sees('.pick').toEqual(kept);
}

test.runIf(FIREFOX)('in Firefox, a roll is made, saved and there after a reload', () =>
  rollSaveAndReload(inFirefox),
);

test.runIf(WEBKIT)('in WebKit, a roll is made, saved and there after a reload', () =>
  rollSaveAndReload(inWebKit),
);
