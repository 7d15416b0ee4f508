<!-- @component Placing a fleet, for a duel or for a friend to raid. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { download } from '../browser/transfer';
  import { pickContents } from '../core/files';
  import type { Game } from '../core/game.svelte';
  import { useParlour } from '../core/parlour';
  import { address } from '../core/router.svelte';
  import { dotted } from '../core/words';
  import Icon from '../kit/Icon.svelte';
  import Screen, { type Action } from '../kit/Screen.svelte';
  import Working from '../kit/Working.svelte';
  import Curtain from './Curtain.svelte';
  import Dock from './Dock.svelte';
  import { shapeOf } from './Frame.svelte';

  const { game }: { game: Game<'placing'> } = $props();
  const parlour = useParlour();
  const { path } = parlour.router.route;
  const { chart, player, rules, file, failure } = $derived(game.view);
  /** Whether the first of two friends has finished, and the second has yet to take the screen. */
  let isCurtained = $state(false);

  const actions: (Action | false)[] = $derived([
    {
      icon: 'options',
      label: 'Other board or rules',
      run: () => parlour.router.go(address(`${path}/new`)),
    },
    { icon: 'open', label: 'Open a board file', run: open },
    file !== null && {
      icon: 'save',
      label: 'Save as a board file',
      run: () => download('fleet.txt', new Blob([file])),
    },
    file !== null &&
      path === 'duel' && {
        icon: 'share',
        label: 'Send to a friend to raid',
        run: () => parlour.share(game),
      },
  ]);

  onMount(() => {
    parlour.onBoard = (load) => void game.send({ load });
    return () => (parlour.onBoard = undefined);
  });

  /** Places the fleet as a board file has it. */
  async function open(): Promise<void> {
    const picked = await pickContents(parlour, 'board');
    if (picked) await game.send({ load: picked.order });
  }

  /** Hides the first friend's fleet, and lays out one for the second. */
  async function pass(): Promise<void> {
    isCurtained = await game.send('pass');
    if (isCurtained) await game.send('scatter');
  }
</script>

{#if isCurtained}
  <Curtain side={1} onlift={() => (isCurtained = false)} />
{:else}
  <Screen
    title={player === null
      ? path === 'duel'
        ? 'Place your fleet'
        : 'Hide a fleet'
      : `Player ${player + 1}'s fleet`}
    note={dotted(
      `${chart.width}x${chart.height}`,
      path === 'duel' && `against ${game.view.opponent}`,
      ...rules,
    )}
    topic="placing"
    {rules}
    {actions}
    shape={shapeOf(chart)}
  >
    {#snippet stage()}<Dock view={game.view} send={(input) => game.send(input)} />{/snippet}

    {#snippet panel()}
      <div class="status" role="status">
        {#if failure}
          <p class="bad">{failure}</p>
        {:else if file === null}
          <Working label="Placing the ships" />
        {:else}
          <p>Drag a ship to move it, and tap it to turn it.</p>
        {/if}
      </div>
      <div class="row even">
        <button class="button" onclick={() => game.send('scatter')}>
          <Icon name="dice" />Shuffle
        </button>
        {#if path !== 'duel'}
          <button class="button primary" disabled={!file} onclick={() => parlour.share(game)}>
            <Icon name="share" />Send link
          </button>
        {:else if player === 0}
          <button class="button primary" disabled={!file} onclick={pass}>Pass to player 2</button>
        {:else}
          <button
            class="button primary"
            disabled={!file}
            onclick={() => parlour.goOn(game, 'duel')}
          >
            Start the duel
          </button>
        {/if}
      </div>
    {/snippet}
  </Screen>
{/if}
