<!-- @component A puzzle: the board, the pegs, the notes and the coach. -->
<script lang="ts">
  import type { EditInput, Help } from '../../pkg/parlour';
  import type { Game } from '../core/game.svelte';
  import { useParlour } from '../core/parlour';
  import DailyRecord from '../kit/DailyRecord.svelte';
  import Ending from '../kit/Ending.svelte';

  import IconButton from '../kit/IconButton.svelte';
  import Remark from '../kit/Remark.svelte';
  import Screen, { type Action } from '../kit/Screen.svelte';
  import Tool from '../kit/Tool.svelte';
  import Board, { shapeOf } from './Board.svelte';
  import Coach from './Coach.svelte';
  import CoachTools from './CoachTools.svelte';
  import Code from './Code.svelte';

  import Draft from './Draft.svelte';
  import Example from './Example.svelte';
  import Row, { coachedLook } from './Row.svelte';
  import Secret from './Secret.svelte';
  import Tray from './Tray.svelte';
  import Verdict from './Verdict.svelte';
  import { TYPING } from './words';

  /** The rows that a board without a limit starts with. */
  const USUAL_ROWS = 10;
  const HELP = [
    'Tap an earlier guess to copy it. With Notes on, tap a peg below to cross it out, or one in your guess to hold it.',
    `${TYPING} Space holds a peg.`,
  ];

  const { game }: { game: Game<'puzzle'> } = $props();
  const parlour = useParlour();
  const { rows, set, draft, coach, ending, limit, daily, helpWarning, rival } = $derived(game.view);
  const last = $derived(rows.at(-1));
  const height = $derived(limit ?? Math.max(USUAL_ROWS, rows.length + (ending ? 0 : 1)));
  let notes = $state(false);

  const actions: (Action | false)[] = $derived([
    !ending && {
      icon: 'eye',
      label: `Show the pegs as ${set.nextLook}`,
      run: () => edit('nextLook'),
    },
    !ending &&
      game.view.mayLiftLimit && {
        icon: 'plus',
        label: 'Lift the limit on guesses',
        run: liftLimit,
      },
  ]);

  /** Changes the draft. */
  function edit(edit: EditInput): void {
    void game.send({ edit });
  }

  /** Sends the draft. */
  function guess(): void {
    void game.sendOnce('guess');
  }

  /** Points at a hole, or with notes on, holds its peg. */
  function tap(place: number): void {
    const kind = draft.pegs[place] ?? null;
    edit(notes && kind !== null ? { hold: [place, kind] } : { point: place });
  }

  /** Asks the coach, if the player means it. */
  async function ask(ask: Help): Promise<void> {
    if (await parlour.mayHelp(helpWarning)) await game.sendOnce({ ask });
  }

  /** Lifts the limit, which is help once there is a guess. */
  async function liftLimit(): Promise<void> {
    if (rows.length === 0 || (await parlour.mayHelp(helpWarning))) await game.sendOnce('liftLimit');
  }
</script>

{#snippet example()}<Example {set} />{/snippet}

<Screen
  {game}
  {example}
  help={HELP}
  {actions}
  ongiveup={() => game.send('giveUp')}
  shape={shapeOf(set.length, height + 1)}
>
  {#snippet stage()}
    <Board
      length={set.length}
      rows={height + 1}
      foot={game.whole.showsExample ? example : undefined}
    >
      {#snippet head()}<Secret {set} pegs={ending?.secret} />{/snippet}
      {#each { length: height }, place (place)}
        {const row = $derived(rows[place])}
        {const isDraft = $derived(!ending && place === rows.length)}
        {const isEnd = $derived(!!ending && place === rows.length - 1)}
        <Row
          number={place + 1}
          {set}
          feedback={row}
          look={isDraft
            ? 'current'
            : !row
              ? 'spare'
              : isEnd && row.exact === set.length
                ? 'winner'
                : coachedLook(coach, place)}
          isFollowed={isDraft || isEnd}
          action={row && !ending ? ['Copy this guess', () => edit({ copy: row.pegs })] : undefined}
        >
          {#if isDraft}
            <Draft {draft} {set} ontap={tap} />
          {:else}
            <Code pegs={row?.pegs ?? draft.pegs.map(() => null)} {set} />
          {/if}
        </Row>
      {/each}
    </Board>
  {/snippet}

  {#snippet info()}
    <div class="status" role="status">
      {#if ending}
        <Remark remark={ending.verdict} isHeadline />
      {:else}
        {#if notes}
          <p>Tap a peg below to cross it out, or one in your guess to hold it.</p>
        {:else if last}
          <span class="spoken">Guess {rows.length}:</span>
          <Verdict feedback={last} marks={set.marks} />
        {:else if game.whole.showsExample}
          <p>{set.secret}</p>
        {:else}
          <p>{set.secret} Each guess is marked:</p>
          <Verdict marks={set.marks} />
        {/if}
        <Coach {coach} {set} done={game.done} />
      {/if}
      <Remark remark={rival} />
    </div>
    {#if ending && daily}<DailyRecord {daily} />{/if}
  {/snippet}

  {#snippet controls()}
    {#if ending}<Ending {game} {daily} />{:else}
      <CoachTools {coach} onask={ask} />
      <Tray {set} {draft} crosses={notes} onedit={edit} onenter={guess} />
      <div class="row">
        <IconButton icon="erase" label="Erase" onclick={() => edit('erase')} />
        <Tool icon="pencil" label="Notes" pressed={notes} onclick={() => (notes = !notes)} />
        <button class="button primary grow" onclick={guess}>Guess</button>
      </div>
    {/if}
  {/snippet}
</Screen>
