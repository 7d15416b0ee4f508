<!-- @component "Advise me": the best target is chosen already, so that one tap marks what it showed. -->
<script lang="ts">
  import type { AdvisorInput } from '../../pkg/parlour';
  import type { Game } from '../core/game.svelte';
  import { shortcuts } from '../core/keys';
  import { Optimistic } from '../core/optimistic.svelte';
  import { useParlour } from '../core/parlour';
  import IconButton from '../kit/IconButton.svelte';
  import Remark from '../kit/Remark.svelte';
  import Screen, { type Action } from '../kit/Screen.svelte';
  import Findings from './Findings.svelte';
  import Fleet from './Fleet.svelte';
  import { shapeOf } from './Frame.svelte';
  import Legend from './Legend.svelte';
  import Sea from './Sea.svelte';

  const HELP = [
    'The best target is chosen for you, so one tap marks it. For any other tile, or to correct a mark, tap that tile first. On a keyboard, O marks a miss, X a hit and U undoes.',
  ];

  const { game }: { game: Game<'advisor'> } = $props();
  const parlour = useParlour();
  const { chart, heat, advice, volley, misfit, sinkings, missile, isAllSunk } = $derived(game.view);
  /** The tile that the player has chosen in place of the advisor's. */
  let chosen: number | undefined = $state();
  /** The tiles of a wide missile's shot, which are offered in turn until all are marked. */
  let covered: number[] = $state.raw([]);

  const isOpen = (place: number): boolean => chart.tiles[place]?.state === 'open';
  const { best } = $derived(advice);
  /** The tile that the advisor offers. It has none while a change is being stored. */
  const offered = new Optimistic<number | undefined>(() => covered.find(isOpen) ?? best[0]);
  const aim = $derived(chosen ?? offered.value);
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
    offered.expect(undefined, game.send(input));
  }

  /** Marks a tile. The player can choose the next at once, however long this mark takes to store. */
  async function mark(place: number, input: AdvisorInput): Promise<void> {
    const sent = game.send(input);
    [chosen, covered] = [undefined, footprint.length > 1 ? footprint : []];
    offered.expect(undefined, sent);
    if (!(await sent)) chosen ??= place;
  }

  /** The mark that a key makes on a tile, if it makes one. */
  function markOf(key: string, place: number): AdvisorInput | undefined {
    const marks: Partial<Record<string, AdvisorInput>> = {
      o: { miss: place },
      x: { hit: [place, null] },
      s: { sunk: [place, null] },
      Backspace: { erase: place },
    };
    return sinkings.includes(key) ? { sunk: [place, key] } : marks[key];
  }

  /** Does what a key asks, and tells whether it has a meaning here. */
  function press(key: string): boolean {
    const input = aim === undefined ? undefined : markOf(key, aim);
    if (aim !== undefined && input) void mark(aim, input);
    else if (key === 'u') send('undo');
    return input !== undefined || key === 'u';
  }
</script>

<svelte:window onkeydown={shortcuts(press)} />

{#snippet undo()}<IconButton icon="undo" label="Undo" onclick={() => send('undo')} />{/snippet}

{#snippet erase()}
  <IconButton
    icon="erase"
    label="Erase the mark"
    disabled={aim === undefined || isOpen(aim)}
    onclick={() => aim !== undefined && mark(aim, { erase: aim })}
  />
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

  {#snippet info()}
    <Legend {heat} {chart} {advice} />
    <Fleet ships={game.view.fleet} label="Their fleet" />
    <div class="status" role="status">
      <Remark remark={advice.remark} isHeadline={isAllSunk && misfit.length === 0} />
      {#if aim !== undefined && misfit.length === 0 && !isAllSunk}<strong>
          What did {chart.tiles[aim]?.name} show?
        </strong>{/if}
    </div>
  {/snippet}

  {#snippet controls()}
    {#if volley}
      <div class="volley row">
        <IconButton icon="minus" label="A shot fewer" quiet onclick={() => send({ rearm: -1 })} />
        <p class="grow small">{volley[0]}</p>
        <IconButton icon="plus" label="A shot more" quiet onclick={() => send({ rearm: 1 })} />
      </div>
    {/if}
    {#if isAllSunk && chosen === undefined}
      <div class="row">
        {@render undo()}
        <button class="button primary grow" onclick={() => parlour.follow(game)}>New game</button>
      </div>
    {:else}
      {const isChosen = $derived(chosen !== undefined)}
      <Findings view={game.view} {aim} {isChosen} onmark={mark} before={undo} after={erase} />
    {/if}
  {/snippet}
</Screen>

<style>
  .volley {
    --touch: min(2.25rem, 9vmin);
    text-align: center;
  }
</style>
