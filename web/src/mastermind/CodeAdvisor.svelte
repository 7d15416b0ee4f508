<!-- @component Mastermind's "Advise me": the player enters rows, and has the coach for them. -->
<script lang="ts">
  import type { EditInput } from '../../pkg/parlour';
  import type { Game } from '../core/game.svelte';
  import { shortcuts } from '../core/keys';
  import { Optimistic } from '../core/optimistic.svelte';
  import { useParlour } from '../core/parlour';
  import IconButton from '../kit/IconButton.svelte';
  import Screen, { type Action } from '../kit/Screen.svelte';
  import Tool from '../kit/Tool.svelte';
  import Board, { shapeOf } from './Board.svelte';
  import Coach from './Coach.svelte';
  import CoachTools from './CoachTools.svelte';
  import Code from './Code.svelte';
  import Counts, { fits, isHalf } from './Counts.svelte';
  import Draft from './Draft.svelte';
  import Example from './Example.svelte';
  import Row, { coachedLook } from './Row.svelte';
  import Tray from './Tray.svelte';
  import { TYPING } from './words';

  /** The rows that the board starts with. */
  const USUAL_ROWS = 6;
  const HELP = ['Tap a row to take it back, and then correct it or erase it.', TYPING];
  /** The entry while pegs are being chosen. */
  const PEGS = { isScoring: false, exact: null };

  const { game }: { game: Game<'codeAdvisor'> } = $props();
  const parlour = useParlour();
  const { set, rows, draft, answers, coach, prompt } = $derived(game.view);
  /** Whether feedback is being entered, and its first number. */
  const entry = new Optimistic(() => ({ isScoring: game.view.isScoring, exact: game.view.exact }));
  const { isScoring, exact } = $derived(entry.value);
  const height = $derived(Math.max(USUAL_ROWS, rows.length + 1));
  const actions: (Action | false)[] = $derived([
    game.whole.heading.canReview && {
      icon: 'chart',
      label: 'Review these rows',
      run: () => parlour.router.enter('review'),
    },
    { icon: 'eye', label: `Show the pegs as ${set.nextLook}`, run: () => edit('nextLook') },
  ]);

  /** Changes the draft. */
  function edit(edit: EditInput): void {
    void game.send({ edit });
  }

  /** Starts to enter the draft's feedback, or stops. */
  function score(starts: boolean): void {
    entry.expect({ ...PEGS, isScoring: starts }, game.send({ score: starts }));
  }

  /** Gives one of the two numbers. */
  function give(number: 0 | 1, count: number): void {
    if (!fits(answers, exact, number, count)) return;
    const sent = game.send(number === 0 ? { exact: count } : { partial: count });
    entry.expect(isHalf(answers, number, count) ? { isScoring, exact: count } : PEGS, sent);
  }

  /** Does what a key asks while feedback is being entered, and tells whether it has a meaning. */
  function press(key: string): boolean {
    if (!isScoring) return false;
    if (/^\d$/.test(key)) give(exact === null ? 0 : 1, Number(key));
    else if (key === 'Backspace') score(false);
    else return false;
    return true;
  }
</script>

<svelte:window onkeydown={shortcuts(press)} />

<Screen {game} help={HELP} {actions} shape={shapeOf(set.length, height)}>
  {#snippet example()}<Example {set} />{/snippet}
  {#snippet stage()}
    <Board length={set.length} rows={height}>
      {#each { length: height }, place (place)}
        {const row = $derived(rows[place])}
        {const isDraft = $derived(place === rows.length)}
        <Row
          number={place + 1}
          {set}
          feedback={isDraft && exact !== null ? { exact, partial: 0 } : row}
          look={isDraft ? 'current' : row ? coachedLook(coach, place) : 'spare'}
          isFollowed={isDraft}
          action={row ? ['Take this row back', () => game.sendOnce({ remove: place })] : undefined}
        >
          {#if isDraft}
            <Draft {draft} {set} ontap={(point) => edit({ point })} />
          {:else}
            <Code pegs={row?.pegs ?? draft.pegs.map(() => null)} {set} />
          {/if}
        </Row>
      {/each}
    </Board>
  {/snippet}
  {#snippet info()}
    <div class="status" role="status">
      <p>{prompt}</p>
      {#if !isScoring}<Coach {coach} {set} done={game.done} />{/if}
    </div>
  {/snippet}
  {#snippet controls()}
    {#if isScoring}
      <Counts {set} {answers} {exact} ongive={give} />
      <Tool icon="undo" label="Back to the pegs" onclick={() => score(false)} />
    {:else}
      <CoachTools {coach} onask={(ask) => game.sendOnce({ ask })} />
      <Tray {set} {draft} onedit={edit} onenter={() => score(true)} />
      <div class="row">
        <IconButton icon="erase" label="Erase" onclick={() => edit('erase')} />
        <button class="button primary grow" onclick={() => score(true)}>Score it</button>
      </div>
    {/if}
  {/snippet}
</Screen>
