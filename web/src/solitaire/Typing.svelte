<!-- @component Typing a solitaire in: the buttons are numbers on a total, and signs on a tile. -->
<script lang="ts">
  import Fleet from '../battleships/Fleet.svelte';
  import type { Game } from '../core/game.svelte';
  import { shortcuts } from '../core/keys';
  import { useParlour } from '../core/parlour';
  import { capitalised } from '../core/words';
  import Remark from '../kit/Remark.svelte';
  import Screen from '../kit/Screen.svelte';
  import Part from './Part.svelte';
  import Sheet, { shapeOf } from './Sheet.svelte';
  import { shipsOf } from './ships';

  const HELP = [
    'Tap a total or a tile, and then what it is. After a total, the next one is ready.',
    'On a keyboard, the arrows move. Type a digit, or count up with +. Type a tile as one of . ~ o < > ^ v + #',
  ];
  /** The buttons on one line. */
  const LINE = 6;

  const { game }: { game: Game<'typing'> } = $props();
  const parlour = useParlour();
  const { sheet, cursor, most, signs, remark, isReady } = $derived(game.view);
  /** The lines of buttons, which are as many for a tile as for a total, so that the grid stays put. */
  const lines = $derived(Math.max(2, Math.ceil((Math.max(sheet.width, sheet.height) + 2) / LINE)));

  /** Does what a key asks, and tells whether it has a meaning here. */
  function press(key: string): boolean {
    const typed = key === 'Backspace' ? '.' : key;
    if (key === 'Enter') void parlour.goOn(game);
    else if (/^[\d?+-]$/.test(typed) || signs.some(([sign]) => sign === typed))
      void game.send({ key: typed });
    else return false;
    return true;
  }

  /** Takes the text of a puzzle file. */
  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text');
    if (text) void game.send({ paste: text });
  }
</script>

<svelte:window onkeydown={shortcuts(press)} onpaste={paste} />

<Screen {game} help={HELP} shape={shapeOf(sheet)}>
  {#snippet stage()}
    <Sheet
      {sheet}
      {cursor}
      showsCursor
      onmove={([across, down]) => game.send({ move: [across, down] })}
      onpress={([column, row]) => game.send({ point: [column, row] })}
    />
  {/snippet}
  {#snippet info()}
    <Fleet ships={shipsOf(sheet)} label="Fleet" />
    <div class="status" role="status"><Remark {remark} /></div>
  {/snippet}
  {#snippet controls()}
    <div
      class="keys"
      role="group"
      aria-label={most === null ? 'The tile' : 'The total'}
      style:--line={LINE}
      style:--lines={lines}
    >
      {#if most === null}
        {#each signs as [sign, meaning] (sign)}
          <button
            class="button"
            aria-label={capitalised(meaning)}
            title={capitalised(meaning)}
            onclick={() => game.send({ key: sign })}
          >
            <span><Part {sign} /></span>
          </button>
        {/each}
      {:else}
        {#each [...Array(most + 1).keys(), null] as total (total)}
          <button class="button" onclick={() => game.send({ total })}>{total ?? '?'}</button>
        {/each}
      {/if}
    </div>
    <button class="button primary" disabled={!isReady} onclick={() => parlour.goOn(game)}>
      Play it
    </button>
  {/snippet}
</Screen>

<style>
  .keys {
    display: grid;
    grid-template: repeat(var(--lines), max(25px, var(--touch) * 0.8)) / repeat(
        var(--line),
        minmax(0, 1fr)
      );
    gap: 4px;
  }

  .keys .button {
    min-width: 0;
    min-height: 0;
    padding: 0;
    border-radius: 10px;
  }

  span {
    position: relative;
    width: 1.2em;
    height: 1.2em;
  }
</style>
