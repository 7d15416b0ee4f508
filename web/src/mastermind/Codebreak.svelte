<!-- @component "Break my code": the computer guesses, and two taps answer or correct any row. -->
<script lang="ts">
  import type { Game } from '../core/game.svelte';
  import { rescueFocusSoon, shortcuts } from '../core/keys';
  import { Optimistic } from '../core/optimistic.svelte';
  import { useParlour } from '../core/parlour';

  import Icon from '../kit/Icon.svelte';
  import Remark from '../kit/Remark.svelte';
  import Screen from '../kit/Screen.svelte';

  import Board, { shapeOf } from './Board.svelte';
  import Code from './Code.svelte';
  import Counts, { fits, isHalf } from './Counts.svelte';
  import Example from './Example.svelte';
  import PegsInPlay from './PegsInPlay.svelte';
  import Row from './Row.svelte';
  import { named } from './words';

  /** The rows that the board starts with. */
  const USUAL_ROWS = 7;
  const HELP = ['Tap the two numbers, or type them. To correct an answer, tap its row.'];
  /** The entry while there is no guess to answer. */
  const NONE = { target: null, exact: null };

  const { game }: { game: Game<'codebreak'> } = $props();
  const parlour = useParlour();
  const { set, rows, guess, answers, suspects, isFound } = $derived(game.view);
  /** The row that is being answered, and its first number. */
  const entry = new Optimistic(() => ({ target: game.view.target, exact: game.view.counts[0] }));
  const { target, exact } = $derived(entry.value);
  const height = $derived(Math.max(USUAL_ROWS, rows.length + 1));

  /** How a row looks. */
  function lookOf(place: number): 'current' | 'spare' | 'suspect' | 'winner' | undefined {
    if (place === target) return 'current';
    if (place > rows.length || (place === rows.length && !guess)) return 'spare';
    if (isFound && rows[place]?.exact === set.length) return 'winner';
    return suspects?.includes(place) ? 'suspect' : undefined;
  }

  /** Gives one of the two numbers. */
  function give(number: 0 | 1, count: number): void {
    if (target === null || !fits(answers, exact, number, count)) return;

    const counts: [number, number | null] = number === 0 ? [count, null] : [exact ?? 0, count];
    const sent = game.send({ give: [target, ...counts] });
    entry.expect(isHalf(answers, number, count) ? { target, exact: count } : NONE, sent);
  }

  /** Starts to correct a row, or stops. */
  function correct(place: number): void {
    const choose = place === target ? null : place;
    entry.expect({ ...NONE, target: choose }, game.send({ choose }));
  }

  /** Takes back a number, or else an answer. */
  function undo(): void {
    entry.expect(NONE, game.send('undo'));
  }

  /** Does what a key asks, and tells whether it has a meaning here. */
  function press(key: string): boolean {
    const isCount = /^\d$/.test(key);
    if (isCount) give(exact === null ? 0 : 1, Number(key));
    else if (key === 'Backspace') undo();
    return isCount || key === 'Backspace';
  }
</script>

<svelte:window onkeydown={shortcuts(press)} />

<Screen {game} help={HELP} shape={shapeOf(set.length, height + 1)}>
  {#snippet example()}<Example {set} />{/snippet}

  {#snippet stage()}
    <Board length={set.length} rows={height + 1}>
      {#snippet head()}<PegsInPlay {set} />{/snippet}
      {#each { length: height }, place (place)}
        {const row = $derived(rows[place])}
        {const pegs = $derived(place === rows.length ? guess : row?.pegs)}
        <Row
          number={place + 1}
          {set}
          feedback={place === target && exact !== null ? { exact, partial: 0 } : row}
          look={lookOf(place)}
          isFollowed={place === target}
          action={row && !isFound ? ['Correct this answer', () => correct(place)] : undefined}
        >
          <Code pegs={pegs ?? Array.from({ length: set.length }, () => null)} {set} />
        </Row>
      {/each}
    </Board>
  {/snippet}

  {#snippet info()}
    <div class="status" role="status">
      {#if guess && game.view.target === rows.length}<p class="spoken">
          My guess is {named(guess, set)}.
        </p>{/if}
      <Remark remark={game.view.remark} done={game.done} isHeadline={isFound} />
      {#if suspects && target === null}<p class="soft small">Tap a row to correct it.</p>{/if}
    </div>
  {/snippet}

  {#snippet controls()}
    {#if isFound}
      <button class="button primary" onclick={() => parlour.follow(game)} {@attach rescueFocusSoon}>
        Try another code
      </button>
    {:else}
      <Counts
        {set}
        {answers}
        {exact}
        isIdle={target === null}
        meaning={target === rows.length ? `${target} ${guess}` : undefined}
        ongive={give}
      />
    {/if}
    <button
      class="button slim quiet"
      data-meaning={isFound || undefined}
      disabled={rows.length === 0 && exact === null}
      onclick={undo}
    >
      <Icon name="undo" />Undo
    </button>
  {/snippet}
</Screen>
