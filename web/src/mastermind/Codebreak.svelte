<!-- @component "Break my code": the computer guesses, and two taps answer or correct any row. -->
<script lang="ts">
  import type { Game } from '../core/game.svelte';
  import { rescueFocus, shortcuts } from '../core/keys';
  import { useParlour } from '../core/parlour';
  import { address } from '../core/router.svelte';
  import { counted, dotted } from '../core/words';
  import Icon from '../kit/Icon.svelte';
  import Screen, { type Action } from '../kit/Screen.svelte';
  import Working from '../kit/Working.svelte';
  import Board, { shapeOf } from './Board.svelte';
  import Code from './Code.svelte';
  import Row from './Row.svelte';
  import { named } from './words';

  /** The rows that the board starts with. */
  const USUAL_ROWS = 7;

  const { game }: { game: Game<'codebreak'> } = $props();
  const parlour = useParlour();
  const { set, rows, computer, answers } = $derived(game.view);
  /** The earlier row that is being corrected, and the first of the two numbers once it is given. */
  let corrected: number | undefined = $state();
  let exact: number | undefined = $state();
  /** Whether an answer is being stored. Its row still looks open, and another would replace it. */
  let isStoring = $state(false);

  const height = $derived(Math.max(USUAL_ROWS, rows.length + 1));
  const isOver = $derived(computer.state === 'found');
  const suspects = $derived(computer.state === 'stuck' ? computer.suspects : []);
  /** The row that an answer goes to. */
  const target = $derived(corrected ?? (computer.state === 'guesses' ? rows.length : undefined));
  const canAnswer = $derived(target !== undefined && !isStoring);

  const actions: Action[] = [
    { icon: 'again', label: 'Start again', run: restart },
    {
      icon: 'options',
      label: 'New game with options',
      run: () => parlour.router.go(address('codebreak/new')),
    },
  ];

  /** Takes the number in the right place. If only one number can go with it, that is the answer. */
  function giveExact(count: number): void {
    const [only, other] = answers[count] ?? [];
    exact = count;
    if (only !== undefined && other === undefined) givePartial(only);
  }

  /** Takes the number in a wrong place, and sends the answer. */
  function givePartial(count: number): void {
    if (target !== undefined && exact !== undefined) {
      isStoring = true;
      void game.send({ answer: [target, exact, count] }).then(() => (isStoring = false));
    }
    corrected = exact = undefined;
  }

  /** Takes back half an answer, or else the last whole one. */
  function undo(): void {
    if (exact === undefined && corrected === undefined) void game.send('takeBack');
    corrected = exact = undefined;
  }

  /** Chooses a row to correct, or goes back to the new guess. */
  function correct(row: number): void {
    [corrected, exact] = [corrected === row ? undefined : row, undefined];
  }

  /** Takes back every answer, if the player means it. */
  async function restart(): Promise<void> {
    corrected = exact = undefined;
    if (isOver || (await parlour.notices.confirm('Drop these answers?', 'Start again')))
      await game.send('clear');
  }

  /** Does what a key asks, and tells whether it has a meaning here. */
  function press(key: string): boolean {
    const isCount = /^\d$/.test(key) && Number(key) <= set.length && canAnswer;
    if (isCount) (exact === undefined ? giveExact : givePartial)(Number(key));
    else if (key === 'Backspace') undo();
    return isCount || key === 'Backspace';
  }
</script>

<svelte:window onkeydown={shortcuts(press)} />

<Screen
  title="Break my code"
  note={dotted(`${set.length}x${set.signs.length}`, ...set.rules)}
  topic="codebreak"
  rules={set.rules}
  {actions}
  shape={shapeOf(set.length, height)}
>
  {#snippet stage()}
    <Board length={set.length} rows={height}>
      {#each { length: height }, place (place)}
        {const row = $derived(rows[place])}
        {const guess = $derived(
          place === rows.length && computer.state === 'guesses' ? computer.pegs : undefined,
        )}
        {const rest = $derived(
          suspects.includes(place)
            ? 'suspect'
            : row?.exact === set.length && isOver
              ? 'winner'
              : undefined,
        )}
        <Row
          number={place + 1}
          length={set.length}
          feedback={place === target && exact !== undefined ? { exact, partial: 0 } : row}
          look={place === target ? 'current' : (row ?? guess) ? rest : 'spare'}
          isFollowed={place === target}
          action={row && !isOver ? ['Correct this answer', () => correct(place)] : undefined}
        >
          <Code pegs={row?.pegs ?? guess ?? Array.from({ length: set.length }, () => null)} {set} />
        </Row>
      {/each}
    </Board>
  {/snippet}

  {#snippet panel()}
    <div class="status" role="status">
      {#if computer.state === 'found'}
        <p class="headline good">Got it in {counted(rows.length, 'guess', 'guesses')}!</p>
        <p class="spoken">Your code is {named(computer.pegs, set)}.</p>
      {:else if corrected !== undefined}
        <p>What should row {corrected + 1} have got?</p>
      {:else if computer.state === 'guesses'}
        <p class="spoken">My guess is {named(computer.pegs, set)}.</p>
        <p>
          <strong>
            {computer.secrets === 1
              ? 'Only one secret fits.'
              : `${counted(computer.secrets, 'secret')} fit.`}
          </strong>
          {computer.secrets === 1
            ? 'Is this it?'
            : rows.length
              ? 'How does my guess score?'
              : 'Think of one, and score my guess.'}
        </p>
      {:else if computer.state === 'stuck'}
        <p class="bad">
          <strong>No secret fits.</strong>
          {#if suspects.length > 0}
            The mistake is in row {suspects.map((row) => row + 1).join(' or ')}. Tap it to correct
            it.
          {:else}
            At least two rows are wrong. Check them all.
          {/if}
        </p>
      {:else if computer.state === 'failed'}
        <p class="bad">{computer.reason}</p>
      {:else}
        <Working label="Thinking" done={game.done} />
      {/if}
    </div>
    {#if isOver}
      <button class="button primary" onclick={restart} {@attach rescueFocus}>
        Try another code
      </button>
    {:else}
      <div class="counts" role="group" aria-label="In the right place">
        <p class="small" aria-hidden="true">● In the right place</p>
        {#each answers as partials, count (count)}
          <button
            class="button"
            aria-pressed={exact === count}
            aria-disabled={!canAnswer || partials.length === 0}
            onclick={() => canAnswer && partials.length > 0 && giveExact(count)}
          >
            {count}
          </button>
        {/each}
      </div>
      <div class="counts" role="group" aria-label="In a wrong place">
        <p class="small" aria-hidden="true">○ In a wrong place</p>
        {#each answers.keys() as count (count)}
          {const fits = $derived(answers[exact ?? -1]?.includes(count) ?? false)}
          <button class="button" aria-disabled={!fits} onclick={() => fits && givePartial(count)}>
            {count}
          </button>
        {/each}
      </div>
    {/if}
    <button
      class="button slim quiet"
      disabled={rows.length === 0 && exact === undefined}
      onclick={undo}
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
