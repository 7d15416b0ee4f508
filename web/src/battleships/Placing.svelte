<!-- @component Placing a fleet, for a duel or for a friend to raid. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { download } from '../browser/transfer';
  import { pickContents } from '../core/files';
  import type { Game } from '../core/game.svelte';
  import { useParlour } from '../core/parlour';
  import Icon from '../kit/Icon.svelte';
  import Remark from '../kit/Remark.svelte';
  import Screen, { type Action } from '../kit/Screen.svelte';
  import Curtain from './Curtain.svelte';
  import Dock from './Dock.svelte';
  import { shapeOf } from './Frame.svelte';

  const DRAGGING = 'Drag a ship to move it, and tap it to turn it.';
  const HELP = [
    `${DRAGGING} On a keyboard, Tab picks a ship, the arrows move it and Enter turns it.`,
  ];

  const { game }: { game: Game<'placing'> } = $props();
  const parlour = useParlour();
  const { chart, player, curtain, isForDuel, file, trouble } = $derived(game.view);
  const { onward } = $derived(game.whole.heading);
  const isUnplaced = $derived(file === null && !curtain && !trouble);

  const actions: (Action | false)[] = $derived([
    { icon: 'open', label: 'Open a board file', run: open },
    file !== null && {
      icon: 'save',
      label: 'Save as a board file',
      run: () => download('fleet.txt', new Blob([file])),
    },
    file !== null &&
      isForDuel && {
        icon: 'share',
        label: 'Send to a friend to raid',
        run: () => parlour.share(game),
      },
  ]);

  onMount(() => {
    parlour.onBoard = (load) => void game.send({ load });
    return () => (parlour.onBoard = undefined);
  });

  // Only a ship that is on the board can be dragged, so a fleet starts at random.
  $effect(() => {
    if (isUnplaced) void game.send('shuffle');
  });

  /** Places the fleet as a board file has it. */
  async function open(): Promise<void> {
    const picked = await pickContents(parlour, 'board');
    if (picked) await game.send({ load: picked.options });
  }
</script>

{#if curtain}
  <Curtain {curtain} onlift={() => game.sendOnce('takeSeat')} />
{:else}
  <Screen {game} help={HELP} {actions} shape={shapeOf(chart)}>
    {#snippet stage()}<Dock {game} />{/snippet}

    {#snippet info()}
      <div class="status" role="status">
        <Remark remark={trouble ?? { text: DRAGGING, tone: 'plain' }} />
      </div>
    {/snippet}

    {#snippet controls()}
      <div class="row even">
        <button class="button" onclick={() => game.send('shuffle')}>
          <Icon name="dice" />Shuffle
        </button>
        {#if !isForDuel && !onward}
          <button class="button primary" disabled={!file} onclick={() => parlour.share(game)}>
            <Icon name="share" />Send link
          </button>
        {:else if player === 0}
          <button class="button primary" disabled={!file} onclick={() => game.sendOnce('pass')}>
            Pass to player 2
          </button>
        {:else}
          <button class="button primary" disabled={!file} onclick={() => parlour.goOn(game)}>
            {onward ?? 'Start the duel'}
          </button>
        {/if}
      </div>
    {/snippet}
  </Screen>
{/if}
