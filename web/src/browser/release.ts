// Working offline, and when a new release takes over: at a start, and only if no other tab is open.
//
// The service worker serves one release from its cache. A newer one is fetched whole in the
// background and then waits, so no page ever sees files of both.

/** The lock that every open tab shares. */
const OPEN_TABS = 'parlour-tabs';
/** How long a waiting release is given to take over, in milliseconds. */
const PATIENCE = 3000;
/** How long a page has fetched nothing when it counts as loaded, in milliseconds. */
const QUIET = 400;

/** Tells whether the page may have a service worker, which takes HTTPS or localhost. */
function isPossible(): boolean {
  return 'serviceWorker' in navigator && 'locks' in navigator;
}

/** Reloads into a release that is waiting, if this is the only tab. Otherwise joins the open tabs. */
export async function takeNewRelease(): Promise<void> {
  if (!isPossible()) return;
  try {
    const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
    if (waiting && navigator.serviceWorker.controller) {
      await navigator.locks.request(OPEN_TABS, { ifAvailable: true }, (isAlone) =>
        isAlone ? reloadInto(waiting) : undefined,
      );
    }
    await new Promise((joined, refused) => {
      const forEver = (): Promise<never> => new Promise(() => joined(undefined));
      navigator.locks.request(OPEN_TABS, { mode: 'shared' }, forEver).catch(refused);
    });
  } catch {
    // A browser that refuses storage refuses all this too, and gets its notice from the saves.
  }
}

/** Waits for the page's last requests. The browser asks for its icons after the `load` event. */
async function requestsEnded(): Promise<void> {
  const count = (): number => performance.getEntriesByType('resource').length;
  let before: number;
  do {
    before = count();
    await new Promise((wake) => setTimeout(wake, QUIET));
  } while (count() > before);
}

/** Has `release` take over, and reloads once it has. It settles only if that takes too long. */
async function reloadInto(release: ServiceWorker): Promise<void> {
  // Chromium stops the old worker first. A request at that moment starts it again, which puts
  // the change off until a game may be open.
  await requestsEnded();
  return new Promise((giveUp) => {
    const timer = setTimeout(giveUp, PATIENCE);
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      clearTimeout(timer);
      location.reload();
    });
    release.postMessage({ type: 'SKIP_WAITING' });
  });
}

/** Installs the service worker, which also fetches any newer release. */
export async function watchForReleases(): Promise<void> {
  if (!isPossible()) return;
  try {
    await navigator.serviceWorker.register('./sw.js');
  } catch {
    // Offline, or where storage is refused, the app goes on with the files that it has.
  }
}
