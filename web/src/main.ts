// Starts the app, or says why this browser can't run it.

import { mount } from 'svelte';
import { takeNewRelease, watchForReleases } from './browser/release';
import { Parlour, PARLOUR } from './core/parlour';
import { idle } from './core/solvers';
import { TapGuard } from './core/taps';
import { messageOf } from './core/words';
import App from './App.svelte';
import './styles/base.css';
import './styles/controls.css';

/** The smallest module that uses a vector instruction. */
const SIMD_PROBE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15,
  11,
]);
/** What to use instead. */
const BROWSERS = 'Chrome 111, Firefox 121, Safari 16.4 and their later versions will do.';

/** Fails if the browser lacks what the solvers need. */
function checkBrowser(): void {
  if (typeof WebAssembly !== 'object') {
    throw new Error(`This browser has no WebAssembly, or has it turned off. ${BROWSERS}`);
  }
  if (!WebAssembly.validate(SIMD_PROBE)) {
    throw new Error(`This browser has no WebAssembly SIMD, which the solvers need. ${BROWSERS}`);
  }
}

/** Loads the whole app and then the solvers, once the page is idle. */
async function loadTheRest(parlour: Parlour): Promise<void> {
  await idle();
  // A failure is told of only when a page needs the app, which tries it again.
  await parlour.engines.app().catch(() => undefined);
  await parlour.solvers.warmUp();
}

/** Loads the engines and the saves, and shows the page that the address names. */
async function start(): Promise<void> {
  checkBrowser();
  await takeNewRelease();
  const parlour = await Parlour.start();
  document.getElementById('boot')?.remove();
  new TapGuard();
  mount(App, { target: document.body, context: new Map([[PARLOUR, parlour]]) });
  await Promise.all([loadTheRest(parlour), watchForReleases()]);
  // A tab with no storage has no cache either, and must still be able to export once it is offline.
  await import('./pages/Lists.svelte').catch(() => undefined);
}

start().catch((error: unknown) => {
  document.getElementById('boot-message')?.append(`Parlour can't start. ${messageOf(error)}`);
});
