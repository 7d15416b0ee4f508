<!-- @component A puzzle: the board, the pegs, the notes and the coach. -->
<script lang="ts">
  import type { EditInput } from '../../pkg/parlour';
  import type { Game } from '../core/game.svelte';
  import { useParlour } from '../core/parlour';
  import { address } from '../core/router.svelte';
  import Ending from '../kit/Ending.svelte';
  import Icon, { type IconName } from '../kit/Icon.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import Remark from '../kit/Remark.svelte';
  import Screen, { type Action } from '../kit/Screen.svelte';
  import Board, { shapeOf } from './Board.svelte';
  import Code from './Code.svelte';
  import DailyRecord from './DailyRecord.svelte';
  import Draft from './Draft.svelte';
  import Example from './Example.svelte';
  import Row from './Row.svelte';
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
  const { rows, set, draft, coach, ending, limit, daily, helpWarning } = $derived(game.view);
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
      limit !== null && {
        icon: 'plus',
        label: 'Lift the limit on guesses',
        run: () => ask('liftLimit'),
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

  /** Asks for help. In a daily puzzle that ends a streak, so a slip mustn't do it. */
  async function ask(help: 'count' | 'warn' | 'hint' | 'liftLimit'): Promise<void> {
    const isFree = help === 'liftLimit' && rows.length === 0;
    if (!helpWarning || isFree || (await parlour.notices.confirm(helpWarning, 'Take help')))
      await game.sendOnce(help);
  }
</script>

{#snippet tool(icon: IconName, label: string, pressed: boolean | undefined, onclick: () => unknown)}
  <button class="button slim" aria-pressed={pressed} {onclick}>
    <Icon name={icon} />{label}
  </button>
{/snippet}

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
                : undefined}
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
        <div class="coach">
          {#each coach as remark (remark.text)}<Remark {remark} done={game.done} />{/each}
        </div>
      {/if}
    </div>
    {#if ending && daily}<DailyRecord {daily} />{/if}
  {/snippet}

  {#snippet controls()}
    {#if ending && daily}
      <Ending
        {game}
        next="More daily puzzles"
        onnext={() => parlour.router.go(address('archive', daily))}
      />
    {:else if ending}
      <Ending {game} />
    {:else}
      <div class="row even">
        {@render tool('pencil', 'Notes', notes, () => (notes = !notes))}
        {@render tool('count', 'Count', game.view.counts, () => ask('count'))}
        {@render tool('warn', 'Warn', game.view.warns, () => ask('warn'))}
        {@render tool('bulb', 'Hint', undefined, () => ask('hint'))}
      </div>
      <Tray {set} {draft} crosses={notes} onedit={edit} onenter={guess} />
      <div class="row">
        <IconButton icon="erase" label="Erase" onclick={() => edit('erase')} />
        <button class="button primary grow" onclick={guess}>Guess</button>
      </div>
    {/if}
  {/snippet}
</Screen>

<style>
  .coach {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.3em;
  }

  /* What was asked for comes first where the rest may be out of view. */
  @media (max-height: 600px) {
    .coach {
      order: -1;
    }
  }
</style>
