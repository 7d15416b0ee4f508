// Dragging on a touch screen.

import { on } from 'svelte/events';

/** Keeps an element's drags from the browser, which would swallow the tap after a quick one. */
export function ownDrags(element: HTMLElement): () => void {
  return on(element, 'touchmove', (event) => event.preventDefault(), { passive: false });
}
