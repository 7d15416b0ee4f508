<!-- @component The wooden board. It sizes its pegs to the room, and scrolls if its rows still don't fit. -->
<script lang="ts" module>
  /** How many pegs wide a row is, with its number and its keys. */
  function span(length: number): number {
    return 1.2 * length + 0.47 * Math.ceil(length / 2) + 1.4;
  }

  /** How many pegs high a row is. */
  const PITCH = 1.3;

  /** The width over the height of the stage that suits a board. */
  export function shapeOf(length: number, rows: number): number {
    return Math.max(0.62, span(length) / (PITCH * Math.min(rows, 13)));
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** The pegs in a row, and the rows that it has room for if it can. */
    length: number;
    rows: number;
    /** What stays at the top. */
    head?: Snippet;
    /** What stays at the bottom. */
    foot?: Snippet;
    children: Snippet;
  }
  const { length, rows, head, foot, children }: Props = $props();
</script>

<div class="fit">
  <div class="board" style:--span={span(length)} style:--rows={rows} style:--pitch={PITCH}>
    {@render head?.()}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard has to be able to scroll it) -->
    <ol aria-label="Guesses" tabindex="0">{@render children()}</ol>
    {#if foot}<div class="foot">{@render foot()}</div>{/if}
  </div>
</div>

<style>
  .board {
    --tall: calc(100cqh / (var(--rows) * var(--pitch) + 0.9));
    --peg: min(100cqw / var(--span), max(var(--tall), 30px), 5.5rem);
    display: flex;
    flex-direction: column;
    width: min(100cqw, calc(var(--peg) * var(--span) * 1.22));
    max-height: 100cqh;
    padding: calc(var(--peg) * 0.25) calc(var(--peg) * 0.2);
    border-radius: calc(var(--peg) * 0.55);
    background:
      repeating-linear-gradient(
        92deg,
        #0000 0 7px,
        #0000000d 8px 9px,
        #0000 10px 19px,
        #ffffff06 21px 23px
      ),
      var(--walnut) #4d2e18;
    box-shadow:
      inset 0 1px 0 #ffffff38,
      inset 0 -4px 0 #0005,
      0 10px 26px -10px #000b;
    color: var(--ivory);
  }

  ol {
    position: relative;
    flex-shrink: 999;
    min-height: calc(var(--peg) * var(--pitch));
    border-radius: calc(var(--peg) * 0.3);
    overflow: hidden auto;
    scrollbar-width: thin;
    scrollbar-color: #fff4 transparent;
  }

  .foot {
    margin-top: 3px;
    overflow-y: auto;
    font-size: min(0.9375rem, 4.1vmin, var(--peg) * var(--span) / 17);
  }

  .board :global(:focus-visible) {
    outline-color: var(--ivory);
    outline-offset: -2px;
  }
</style>
