<!--
@component Each tile's chance, in colour and in figures. It is a canvas, as laying out a hundred
numbers would keep a slow phone from the next tap. The tiles' names have the same figures.
-->
<script lang="ts">
  import { heatColours, heatNumber } from './heat';

  /** A tile's gap, its corners and its figures, as shares of its side. */
  const SHARES = { gap: 0.03, corner: 0.12, figure: 0.38 };

  interface Props {
    columns: number;
    /** The chance on each tile that shows one. */
    chances: (number | undefined)[];
    /** Whether newer ones are on their way. */
    isStale: boolean;
  }
  const { columns, chances, isStale }: Props = $props();
  let width = $state(0);

  /** Draws every tile. */
  function draw(canvas: HTMLCanvasElement): void {
    const side = Math.ceil((width * devicePixelRatio) / columns);
    Object.assign(canvas, { width: side * columns, height: (side * chances.length) / columns });
    const context = canvas.getContext('2d');
    if (!context) return;
    const font = `600 ${SHARES.figure * side}px Figtree, sans-serif`;
    Object.assign(context, { font, textAlign: 'center', textBaseline: 'middle' });
    const [highest, gap] = [Math.max(...chances.map((it) => it ?? 0)) || 1, SHARES.gap * side];
    for (const [place, chance] of chances.entries()) {
      if (chance === undefined) continue;
      const [x, y] = [side * (place % columns), side * Math.floor(place / columns)];
      const [background, text] = heatColours(chance / highest);
      context.fillStyle = background;
      context.beginPath();
      context.roundRect(x + gap, y + gap, side - 2 * gap, side - 2 * gap, SHARES.corner * side);
      context.fill();
      context.fillStyle = text;
      context.fillText(heatNumber(chance), x + side / 2, y + side / 2 + gap);
    }
  }
</script>

<canvas class={{ stale: isStale }} aria-hidden="true" bind:clientWidth={width} {@attach draw}
></canvas>

<style>
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .stale {
    animation: fade 150ms 250ms forwards;
  }

  @keyframes fade {
    to {
      opacity: 0.55;
    }
  }
</style>
