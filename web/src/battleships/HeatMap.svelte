<!--
@component Each tile's chance, in colour and in figures. It is a canvas, as laying out a hundred
numbers would keep a slow phone from the next tap. The tiles' names have the same figures.
-->
<script lang="ts">
  import { heatColours, heatNumber, hottest } from './heat';

  /** A tile's gap, its corners and its figures, as shares of its side. */
  const SHARES = { gap: 0.03, corner: 0.12, figure: 0.38 };

  interface Props {
    columns: number;
    /** The chance on each tile that shows one. */
    chances: (number | undefined)[];
  }
  const { columns, chances }: Props = $props();
  let width = $state(0);

  /** Draws every tile. */
  function draw(canvas: HTMLCanvasElement): void {
    const side = Math.ceil((width * devicePixelRatio) / columns);
    Object.assign(canvas, { width: side * columns, height: (side * chances.length) / columns });
    const context = canvas.getContext('2d');
    if (!context) return;
    const font = `600 ${SHARES.figure * side}px Figtree, sans-serif`;
    Object.assign(context, { font, textAlign: 'center', textBaseline: 'middle' });
    const [highest, gap] = [hottest(chances) || 1, SHARES.gap * side];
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

<canvas aria-hidden="true" bind:clientWidth={width} {@attach draw}></canvas>

<style>
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
