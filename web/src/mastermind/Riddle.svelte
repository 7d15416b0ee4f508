<!-- @component A riddle: its clues, and a grid in which the player crosses out and chooses pegs. -->
<script lang="ts">
  import type { Game } from '../core/game.svelte';
  import { shortcuts } from '../core/keys';
  import { useParlour } from '../core/parlour';
  import { capitalised } from '../core/words';
  import AttemptControls, { sharing } from '../kit/AttemptControls.svelte';
  import AttemptStatus from '../kit/AttemptStatus.svelte';
  import Screen from '../kit/Screen.svelte';
  import Tool from '../kit/Tool.svelte';
  import Code from './Code.svelte';
  import Peg from './Peg.svelte';

  const HELP = [
    'Tap a peg in the grid to choose it. With Notes on, a tap crosses it out of that place. A tap on a peg in a clue crosses it out of every place.',
    'On a keyboard, type the code. Backspace erases, and Enter tries it.',
  ];
  /** What a screen reader is told of each mark. */
  const MARKS = { open: '', maybe: '', no: ', crossed out', yes: ', chosen' };

  const { game }: { game: Game<'riddle'> } = $props();
  const parlour = useParlour();
  const { set, rows, clues, hintedRows, marks, mistakes, answer, attempt } = $derived(game.view);
  const kinds = $derived(set.signs.length);
  const spelled = $derived(answer.map((kind) => set.signs[kind ?? -1] ?? '·').join(''));
  let notes = $state(false);

  /** Tells whether a peg is crossed out of every place. */
  function isOut(kind: number): boolean {
    return answer.every((_, place) => marks[place * kinds + kind] === 'no');
  }

  /** Does what a key asks, and tells whether it has a meaning here. */
  function press(key: string): boolean {
    const kind = set.signs.indexOf(key.toUpperCase());
    if (attempt.verdict) return false;
    if (kind >= 0) void game.send({ type: kind });
    else if (key === 'Backspace') void game.send('erase');
    else if (key === 'Enter') void game.send('answer');
    else return false;
    return true;
  }
</script>

<svelte:window onkeydown={shortcuts(press)} />

{#snippet grid()}
  <div class="grid" role="group" aria-label="Your code">
    {#each answer.keys() as place (place)}
      <span class="number" aria-hidden="true">{place + 1}</span>
      {#each set.signs as sign, kind (kind)}
        {const mark = $derived(marks[place * kinds + kind] ?? 'open')}
        {const isWrong = $derived(mistakes.includes(place * kinds + kind))}
        <button
          class={['cell', mark, { wrong: isWrong }]}
          aria-label="Place {place + 1}, {set.names[kind]}{MARKS[mark]}{isWrong ? ', wrong' : ''}"
          onclick={() => game.send(notes ? { cross: [place, kind] } : { choose: [place, kind] })}
        >
          {#if mark === 'yes'}<Peg {kind} {sign} />{:else}{sign}{/if}
        </button>
      {/each}
    {/each}
  </div>
{/snippet}

<Screen
  {game}
  help={HELP}
  actions={[sharing(parlour, game)]}
  ongiveup={() => game.send({ control: 'giveUp' })}
  shape={1.1}
>
  {#snippet stage()}
    <div class="fit">
      <div
        class="lock"
        style:--kinds={kinds}
        style:--length={set.length}
        style:--lines={rows.length + set.length}
      >
        <ol aria-label="Clues">
          {#each rows as row, place (place)}
            <li class={{ hinted: hintedRows.includes(place) }}>
              <span class="number">{place + 1}</span>
              <span class="pegs">
                {#each row.pegs as kind, at (at)}
                  <button
                    class={{ no: isOut(kind) }}
                    aria-label="{capitalised(set.names[kind] ?? '')}{isOut(kind) ? MARKS.no : ''}"
                    title="Cross it out of every place"
                    onclick={() => !attempt.verdict && game.send({ crossAll: kind })}
                  >
                    <Peg {kind} sign={set.signs[kind]} />
                  </button>
                {/each}
              </span>
              <p>{clues[place]}</p>
            </li>
          {/each}
        </ol>
        {#if attempt.verdict}
          <p class="answer">The code is <Code pegs={answer} {set} /></p>
        {:else}
          {@render grid()}
        {/if}
      </div>
    </div>
  {/snippet}
  {#snippet info()}
    <AttemptStatus
      {attempt}
      prompt={notes ? 'Tap a peg in the grid to cross it out.' : set.secret}
    />
  {/snippet}
  {#snippet controls()}
    <AttemptControls {game}>
      <div class="row">
        <Tool icon="pencil" label="Notes" pressed={notes} onclick={() => (notes = !notes)} />
        <button class="button primary grow" onclick={() => game.send('answer')}>
          Try {spelled}
        </button>
      </div>
    </AttemptControls>
  {/snippet}
</Screen>

<style>
  .lock {
    --cell: clamp(
      24px,
      min((100cqw - 34px) / max(var(--kinds), var(--length)), 100cqh / (var(--lines) + 2)),
      3.6rem
    );
    --peg: calc(var(--cell) * 0.86);
    position: relative;
    display: grid;
    gap: calc(var(--cell) * 0.25);
    width: min(100cqw, max(var(--cell) * 13, 22rem));
    max-height: 100cqh;
    padding: calc(var(--cell) * 0.22) 4px;
    border-radius: 18px;
    overflow: auto;
    scrollbar-width: thin;
    background: var(--walnut) #4d2e18;
    box-shadow:
      inset 0 1px 0 #ffffff38,
      0 10px 26px -10px #000b;
    color: var(--ivory);
    font-size: clamp(12px, var(--cell) * 0.42, 1.125rem);
  }

  .lock :global(:focus-visible) {
    outline-color: var(--ivory);
    outline-offset: -2px;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.3em;
    padding-block: calc(var(--cell) * 0.06);
    border-radius: 10px;
  }

  li p {
    flex: 1 1 9em;
    padding-inline: 0.3em;
    line-height: 1.15;
  }

  .hinted {
    background: #0004;
    box-shadow: inset 0 0 0 1.5px var(--brass);
  }

  .number {
    width: 18px;
    font: 600 clamp(12px, var(--cell) * 0.4, 1.1rem) / 1 var(--display);
    text-align: center;
  }

  .pegs {
    display: flex;
  }

  .lock button {
    position: relative;
    display: grid;
    place-content: center;
    width: var(--cell);
    height: var(--cell);
    border-radius: 30%;
  }

  .grid {
    display: grid;
    grid-template-columns: repeat(calc(var(--kinds) + 1), auto);
    align-items: center;
    justify-content: center;
    padding-block: 3px;
    border-radius: 12px;
    background: #24140a;
  }

  .grid .number {
    color: var(--brass);
  }

  .cell {
    font-size: max(13px, var(--cell) * 0.45);
    font-weight: 700;
  }

  .cell.no {
    color: #a88f73;
    font-weight: 400;
  }

  .pegs .no > :global(span) {
    filter: grayscale(0.85);
    scale: 0.78;
  }

  .no::after {
    content: '';
    position: absolute;
    inset: calc(50% - 1px) 12%;
    background: #ff9a85;
    rotate: -40deg;
  }

  .wrong {
    background: #9c2410;
    box-shadow: inset 0 0 0 2px #ff9a85;
  }

  .cell.wrong {
    color: white;
  }

  .answer {
    padding: 0.5em;
    font: 600 1.2em/1.6 var(--display);
    text-align: center;
  }
</style>
