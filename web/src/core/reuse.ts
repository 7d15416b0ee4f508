// Keeping what two views have in common, so that a move redraws only what it changed.

/** Tells whether a value has parts. */
function hasParts(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Gives the plain data `fresh`, in which each part that is as in `old` is that very part. */
export function reusing<T>(old: unknown, fresh: T): T {
  if (!hasParts(old) || !hasParts(fresh)) return fresh;
  const parts: Record<string, unknown> = fresh;
  const keys = Object.keys(parts);
  let isSame =
    keys.length === Object.keys(old).length && Array.isArray(old) === Array.isArray(parts);
  for (const key of keys) {
    parts[key] = reusing(old[key], parts[key]);
    isSame &&= parts[key] === old[key];
  }
  return isSame ? (old as T) : fresh;
}
