// Time for a world that runs. A world that is paused, or in a hidden tab, uses none.

import type { Game } from '../core/game.svelte';

/** How often a running world is saved, in milliseconds. */
const SAVE_INTERVAL = 2000;

/** Tells a world of each frame that passes while it runs. It is called while a component is made. */
export function keepTime(world: () => Game<'world'>): void {
  const isRunning = $derived(world().view.isRunning);
  $effect(() => {
    if (!isRunning) return;
    const game = world();
    let [last, saved] = [performance.now(), performance.now()];
    let frame = requestAnimationFrame(function tick(now) {
      frame = requestAnimationFrame(tick);
      if (!game.view.isReady) return;
      const elapse = Math.round(1000 * Math.max(0, Math.min(now - last, SAVE_INTERVAL)));
      last = now;
      void game.send({ elapse });
      if (now - saved < SAVE_INTERVAL) return;
      saved = now;
      void game.flush();
    });
    return () => cancelAnimationFrame(frame);
  });
}
