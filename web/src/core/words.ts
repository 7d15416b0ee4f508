// Wording numbers, lists and errors.

/** Words a share from 0 to 1. */
export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** Starts a text with a capital. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Sets sizes such as `10x10` with a multiplication sign, and dates as a person writes them. */
export function typeset(text: string): string {
  const parts = { day: 'numeric', month: 'short', year: 'numeric' } as const;
  return text.replace(/(\d)x(\d)/g, '$1×$2').replace(/\d{4}-\d\d-\d\d/, (it) => dated(it, parts));
}

/** Joins the facts that there are with dots. */
export function dotted(...facts: (string | false | null | undefined)[]): string {
  return facts.filter(Boolean).join(' · ');
}

/** Words a date that is given as `2027-01-31`. */
export function dated(date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(`${date}T12:00`).toLocaleDateString('en-GB', parts).replaceAll(' ', '\u00a0');
}

/** What a thrown value has to say. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
