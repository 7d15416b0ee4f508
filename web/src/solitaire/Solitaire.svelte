<!-- @component A solitaire: the grid to paint, the fleet to tick off, and the help. -->
<script lang="ts">
  import type { CellMark } from '../../pkg/parlour';
  import Fleet from '../battleships/Fleet.svelte';
  import type { Game } from '../core/game.svelte';
  import { shortcuts } from '../core/keys';
  import { useParlour } from '../core/parlour';
  import AttemptControls, { sharing } from '../kit/AttemptControls.svelte';
  import AttemptStatus from '../kit/AttemptStatus.svelte';
  import Screen from '../kit/Screen.svelte';
  import Part from './Part.svelte';
  import Sheet, { shapeOf, type Place } from './Sheet.svelte';
  import { shipsOf } from './ships';

  const HELP = [
    'Tap a tile or drag over several to paint them, and again to clear them. A right click paints a ship, or water if Ship is chosen. Tap a total to fill the rest of its line with water.',
    'On a keyboard, the arrows move, and W, S and M mark water, a ship and maybe.',
  ];
  /** The marks, each with its name and its sign. The first letter of the name is its key. */
  const TOOLS: [CellMark, string, string][] = [
    ['no', 'Water', '~'],
    ['yes', 'Ship', 'o'],
    ['maybe', 'Maybe', '?'],
  ];

  const { game }: { game: Game<'solitaire'> } = $props();
  const parlour = useParlour();
  const { sheet, attempt } = $derived(game.view);
  let tool: CellMark = $state('no');
  let cursor: Place = $state.raw([0, 0]);

  /** Moves the cursor by a step, as far as the totals. */
  function move([across, down]: Place): void {
    const [column, row] = [cursor[0] + across, cursor[1] + down];
    const isOn = Math.min(column, row) >= 0 && column <= sheet.width && row <= sheet.height;
    if (isOn && (column < sheet.width || row < sheet.height)) cursor = [column, row];
  }

  /** Paints a tile, or fills the line of a total. */
  function press([column, row]: Place, isOther: boolean): void {
    cursor = [column, row];
    if (attempt.verdict) return;
    const mark = isOther ? (tool === 'yes' ? 'no' : 'yes') : tool;
    if (column === sheet.width) void game.send({ fill: row });
    else if (row === sheet.height) void game.send({ fill: sheet.height + column });
    else void game.send({ paint: [mark, row * sheet.width + column] });
  }

  /** Takes up the mark that a key stands for, if any does, and puts it under the cursor. */
  function type(key: string): boolean {
    const [mark] = TOOLS.find(([, name]) => name[0] === key.toUpperCase()) ?? [];
    if (!mark) return false;
    tool = mark;
    press(cursor, false);
    return true;
  }
</script>

<svelte:window onkeydown={shortcuts(type)} />

<Screen
  {game}
  help={HELP}
  actions={[sharing(parlour, game)]}
  ongiveup={() => game.send({ control: 'giveUp' })}
  shape={shapeOf(sheet)}
>
  {#snippet stage()}
    <Sheet
      {sheet}
      {cursor}
      onmove={move}
      onpress={press}
      ondrag={([column, row]) => game.send({ drag: row * sheet.width + column })}
    />
  {/snippet}
  {#snippet info()}
    <div class="steady">
      {#if !attempt.verdict}<Fleet ships={shipsOf(sheet)} label="Fleet" />{/if}
      <AttemptStatus {attempt} prompt="Drag to paint. Tap a total to fill its line with water." />
    </div>
  {/snippet}
  {#snippet controls()}
    <AttemptControls {game}>
      <div class="row even" role="group" aria-label="Paint">
        {#each TOOLS as [mark, name, sign] (mark)}
          <button class="button" aria-pressed={tool === mark} onclick={() => (tool = mark)}>
            <span><Part {sign} /></span>{name}
          </button>
        {/each}
      </div>
    </AttemptControls>
  {/snippet}
</Screen>

<style>
  /* A hint goes with the first tile that is painted, and the grid mustn't move under that stroke. */
  .steady {
    display: grid;
    align-content: safe center;
    gap: var(--gap);
  }

  @media (max-aspect-ratio: 11/10) {
    .steady {
      height: min(8.5em, 19dvh);
    }
  }

  span {
    position: relative;
    flex: none;
    width: 1.3em;
    height: 1.3em;
  }

  @container (width < 16.5em) {
    span {
      display: none;
    }
  }
</style>
