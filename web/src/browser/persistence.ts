// Keeping the saves from a browser that clears the storage of sites that haven't been visited lately.

/** The key under which it is noted that the browser was asked. */
const ASKED = 'parlour-asked-to-persist';
/** The key under which it is noted that the player has dismissed the advice. */
const ADVISED = 'parlour-advised';
/** How long after a move the browser is asked, in milliseconds. The move shows first. */
const AFTER_MOVE = 200;

/** Notes `key`, and tells whether that is the first time. */
function isFirst(notes: Storage, key: string): boolean {
  if (notes.getItem(key) !== null) return false;
  notes.setItem(key, 'yes');
  return true;
}

/** Asks for persistent storage, once a visit. A browser may grant later what it denies at first. */
export function askToPersist(): void {
  try {
    if (!isFirst(sessionStorage, ASKED)) return;
    const persist = navigator.storage.persist.bind(navigator.storage);
    setTimeout(() => void persist().catch(() => false), AFTER_MOVE);
  } catch {
    // A browser that can't be asked has denied it.
  }
}

/** Tells whether there are saves that the browser hasn't promised to keep, and the player has yet to hear so. */
export async function needsAdvice(): Promise<boolean> {
  try {
    if (sessionStorage.getItem(ASKED) === null) return false;
    const isKept = 'storage' in navigator && (await navigator.storage.persisted());
    return !isKept && localStorage.getItem(ADVISED) === null;
  } catch {
    return false;
  }
}

/** Notes that the player has dismissed the advice. A browser that refuses the note gives it again. */
export function dismissAdvice(): void {
  try {
    localStorage.setItem(ADVISED, 'yes');
  } catch {
    return;
  }
}
