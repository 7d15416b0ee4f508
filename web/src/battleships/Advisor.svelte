<!-- @component "Advise me": the best target is chosen already, so that one tap marks what it showed. -->
<script lang="ts">
  import type { AdvisorInput } from '../../pkg/parlour';
  import type { Game } from '../core/game.svelte';
  import { keepFocus, shortcuts } from '../core/keys';
  import { useParlour } from '../core/parlour';
  import IconButton from '../kit/IconButton.svelte';
  import Remark from '../kit/Remark.svelte';
  import Screen, { type Action } from '../kit/Screen.svelte';
  import Fleet from './Fleet.svelte';
  import { shapeOf } from './Frame.svelte';
  import Legend from './Legend.svelte';
  import Sea from './Sea.svelte';

  const HELP = [
    'The best target is chosen for you, so one tap marks it. For any other tile, or to correct a mark, tap that tile first. On a keyboard, O marks a miss, X a hit and U undoes.',
  ];

  const { game }: { game: Game<'advisor'> } = $props();
  const parlour = useParlour();
  const { chart, heat, advice, volley, misfit, hits, sinkings, missile, isAllSunk } = $derived(
    game.view,
  );
  /** The tile that the player has chosen in place of the advisor's. */
  let chosen: number | undefined = $state();
  /** The tiles of a wide missile's shot, which are offered in turn until all are marked. */
  let covered: number[] = $state.raw([]);

  const isOpen = (place: number): boolean => chart.tiles[place]?.state === 'open';
  const { best } = $derived(advice);
  const aim = $derived(chosen ?? covered.find(isOpen) ?? best[0]);
  const footprint = $derived(
    covered.some(isOpen) ? covered : (game.view.footprints[aim ?? -1] ?? []),
  );

  const actions: Action[] = $derived(
    game.view.missiles
      .filter((load) => !volley && load !== missile)
      .map((load) => ({
        icon: 'target',
        label: `Advise for a ${load} missile`,
        run: () => send({ load }),
      })),
  );

  /** Sends a command that isn't a mark, and lets the advisor choose the tile again. */
  function send(input: AdvisorInput): void {
    [chosen, covered] = [undefined, []];
    void game.send(input);
  }

  /** Marks the tile that is aimed at. */
  async function mark(input: (place: number) => AdvisorInput): Promise<void> {
    const [place, tiles] = [aim, footprint];
    if (place !== undefined && (await game.send(input(place)))) {
      [chosen, covered] = [undefined, tiles.length > 1 ? tiles : []];
    }
  }

  /** Does what a key asks, and tells whether it has a meaning here. */
  function press(key: string): boolean {
    if (key === 'o') void mark((miss) => ({ miss }));
    else if (key === 'x') void mark((place) => ({ hit: [place, null] }));
    else if (key === 's') void mark((place) => ({ sunk: [place, null] }));
    else if (sinkings.includes(key)) void mark((place) => ({ sunk: [place, key] }));
    else if (key === 'Backspace') void mark((erase) => ({ erase }));
    else if (key === 'u') send('undo');
    else return false;
    return true;
  }
</script>

<svelte:window onkeydown={shortcuts(press)} />

{#snippet entry(text: string, label: string, input: (place: number) => AdvisorInput, look = '')}
  <button
    class="button {look}"
    aria-label={label}
    aria-disabled={aim === undefined}
    onmousedown={keepFocus}
    onclick={() => mark(input)}
  >
    {text}
  </button>
{/snippet}

<Screen {game} note={missile !== 'single' && missile} help={HELP} {actions} shape={shapeOf(chart)}>
  {#snippet stage()}
    <Sea
      label="Their waters"
      {chart}
      odds={heat}
      {best}
      {footprint}
      wrong={misfit}
      recent={volley?.[1]}
      bind:aim={() => aim, (place) => place !== aim && (chosen = place)}
      onchoose={(place) => (chosen = place)}
    />
  {/snippet}

  {#snippet panel()}
    <div class="aside">
      <Legend {heat} {chart} {advice} />
      <Fleet ships={game.view.fleet} label="Their fleet" />
    </div>
    <div class="row">
      <IconButton icon="undo" label="Undo" onmousedown={keepFocus} onclick={() => send('undo')} />
      <div class="status grow" role="status">
        <Remark remark={advice.remark} isHeadline={isAllSunk && misfit.length === 0} />
        {#if aim !== undefined && misfit.length === 0 && !isAllSunk}<strong>
            What did {chart.tiles[aim]?.name} show?
          </strong>{/if}
      </div>
      <IconButton
        icon="erase"
        label="Erase the mark"
        disabled={aim === undefined || isOpen(aim)}
        onclick={() => mark((erase) => ({ erase }))}
      />
    </div>
    {#if volley}
      <div class="row">
        <IconButton icon="minus" label="A shot fewer" quiet onclick={() => send({ rearm: -1 })} />
        <p class="grow small volley">{volley[0]}</p>
        <IconButton icon="plus" label="A shot more" quiet onclick={() => send({ rearm: 1 })} />
      </div>
    {/if}
    {#if isAllSunk && chosen === undefined}
      <button class="button primary" onclick={() => parlour.follow(game)}>New game</button>
    {:else}
      {#if hits.length > 0}
        <div class="tags row wrap">
          <b aria-hidden="true">Hit</b>
          {#each hits as tag (tag)}{@render entry(
              tag,
              `Hit ${tag}`,
              (place) => ({ hit: [place, tag] }),
              'slim',
            )}{/each}
        </div>
      {/if}
      {#if sinkings.length > 0}
        <div class="tags row wrap">
          <b aria-hidden="true">Sunk</b>
          {#each sinkings as tag (tag)}{@render entry(
              tag,
              `Sunk ${tag}`,
              (place) => ({ sunk: [place, tag] }),
              'slim',
            )}{/each}
          {@render entry('?', 'Sunk, ship not told', (place) => ({ sunk: [place, null] }), 'slim')}
        </div>
      {/if}
      <div class="main row">
        {@render entry('Miss', 'Miss', (miss) => ({ miss }), 'miss')}
        {@render entry('Hit', 'Hit', (place) => ({ hit: [place, null] }), 'hit')}
        {#if sinkings.length === 0}{@render entry('Sunk', 'Sunk', (place) => ({
            sunk: [place, null],
          }))}{/if}
      </div>
    {/if}
  {/snippet}
</Screen>

<style>
  .aside {
    display: grid;
    gap: 0.5rem;
  }

  .volley {
    text-align: center;
  }

  .tags {
    gap: 0.3rem;
  }

  b {
    width: 2.6rem;
    font-size: 0.9375rem;
  }

  .tags .button {
    flex: 1;
    min-width: 2rem;
    font-size: 1rem;
  }

  .main .button {
    flex: 1;
    min-height: calc(var(--touch) + 0.375rem);
    font-size: 1.125rem;
  }

  .main .button:is(.miss, .hit):not(:disabled) {
    border: 0;
    background: #0f5a80;
    box-shadow: 0 2px 0 #08344b;
    color: white;
  }

  .main .button.hit:not(:disabled) {
    background: #c23c14;
    box-shadow: 0 2px 0 #76230a;
  }

  @media (max-height: 620px) {
    .aside > :global(ul),
    .aside :global(.basis) {
      display: none;
    }
  }
</style>
