<!-- @component "Break my code": the computer guesses, and two taps answer or correct any row. -->
<script lang="ts">
  import type { Game } from '../core/game.svelte';
  import { rescueFocus, shortcuts } from '../core/keys';
  import { useParlour } from '../core/parlour';
  import { capitalised } from '../core/words';
  import Icon from '../kit/Icon.svelte';
  import Remark from '../kit/Remark.svelte';
  import Screen from '../kit/Screen.svelte';
  import Board, { shapeOf } from './Board.svelte';
  import Code from './Code.svelte';
  import Row from './Row.svelte';
  import { named } from './words';

  /** The rows that the board starts with. */
  const USUAL_ROWS = 7;
  const HELP = ['Tap the two numbers, or type them. To correct an answer, tap its row.'];

  const { game }: { game: Game<'codebreak'> } = $props();
  const parlour = useParlour();
  const { set, rows, guess, target, counts, answers, suspects, isFound } = $derived(game.view);
  const [exact] = $derived(counts);
  const height = $derived(Math.max(USUAL_ROWS, rows.length + 1));

  /** How a row looks. */
  function lookOf(place: number): 'current' | 'spare' | 'suspect' | 'winner' | undefined {
    if (place === target) return 'current';
    if (place > rows.length || (place === rows.length && !guess)) return 'spare';
    if (isFound && rows[place]?.exact === set.length) return 'winner';
    return suspects?.includes(place) ? 'suspect' : undefined;
  }

  /** Does what a key asks, and tells whether it has a meaning here. */
  function press(key: string): boolean {
    const isCount = /^\d$/.test(key) && Number(key) <= set.length;
    if (isCount) void game.send({ give: [null, Number(key)] });
    else if (key === 'Backspace') void game.send('undo');
    return isCount || key === 'Backspace';
  }
</script>

<svelte:window onkeydown={shortcuts(press)} />

<!-- Whether a count fits is asked once the tap before it is stored. -->
{#snippet choices(number: 0 | 1, sign: string, fits: (count: number) => unknown)}
  <div class="counts" role="group" aria-label={capitalised(set.marks[number])}>
    <p class="small" aria-hidden="true">{sign} {capitalised(set.marks[number])}</p>
    {#each answers.keys() as count (count)}
      <button
        class="button"
        aria-pressed={number === 0 ? exact === count : undefined}
        aria-disabled={!fits(count)}
        onclick={() =>
          game.use(() => fits(count)).then((it) => it && game.send({ give: [number, count] }))}
      >
        {count}
      </button>
    {/each}
  </div>
{/snippet}

<Screen {game} help={HELP} shape={shapeOf(set.length, height)}>
  {#snippet stage()}
    <Board length={set.length} rows={height}>
      {#each { length: height }, place (place)}
        {const row = $derived(rows[place])}
        {const pegs = $derived(place === rows.length ? guess : row?.pegs)}
        <Row
          number={place + 1}
          {set}
          feedback={place === target && exact !== null ? { exact, partial: 0 } : row}
          look={lookOf(place)}
          isFollowed={place === target}
          action={row && !isFound
            ? ['Correct this answer', () => game.send({ choose: place === target ? null : place })]
            : undefined}
        >
          <Code pegs={pegs ?? Array.from({ length: set.length }, () => null)} {set} />
        </Row>
      {/each}
    </Board>
  {/snippet}

  {#snippet panel()}
    <div class="status" role="status">
      {#if guess && target === rows.length}<p class="spoken">
          My guess is {named(guess, set)}.
        </p>{/if}
      <Remark remark={game.view.remark} done={game.done} isHeadline={isFound} />
      {#if suspects && target === null}<p class="soft small">Tap a row to correct it.</p>{/if}
    </div>
    {#if isFound}
      <button class="button primary" onclick={() => parlour.follow(game)} {@attach rescueFocus}>
        Try another code
      </button>
    {:else}
      {@render choices(0, '●', (count) => target !== null && answers[count]?.length)}
      {@render choices(1, '○', (count) => answers[exact ?? -1]?.includes(count))}
    {/if}
    <button
      class="button slim quiet"
      disabled={rows.length === 0 && exact === null}
      onclick={() => game.send('undo')}
    >
      <Icon name="undo" />Undo
    </button>
  {/snippet}
</Screen>

<style>
  .counts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem clamp(3px, 1.2vw, 8px);
  }

  .counts p {
    width: 100%;
    font-weight: 600;
  }

  .counts .button {
    flex: 1;
    min-width: 0;
    padding: 0;
    font: 600 1.25rem var(--display);
  }

  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
</style>
