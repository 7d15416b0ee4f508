// Hearing of the passing of time. Each function gives the way to stop.

/** The milliseconds in a minute. */
const MINUTE = 60_000;

/** The local date, as in `2027-01-31`. */
export function today(): string {
  return new Date().toLocaleDateString('sv');
}

/** Calls `act` as each minute begins, and whenever the page is shown again. */
export function everyMinute(act: () => unknown): () => void {
  const wait = (): number => window.setTimeout(tick, MINUTE - (Date.now() % MINUTE));
  const tick = (): void => {
    clearTimeout(timer);
    timer = wait();
    if (!document.hidden) act();
  };
  let timer = wait();
  document.addEventListener('visibilitychange', tick);
  return () => {
    clearTimeout(timer);
    document.removeEventListener('visibilitychange', tick);
  };
}

/** Calls `act` once a new day has begun. */
export function everyDay(act: () => unknown): () => void {
  let day = today();
  return everyMinute(() => {
    if (day !== today()) act();
    day = today();
  });
}
