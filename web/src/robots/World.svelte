<!-- @component A Robots world: running it at any speed, stepping it, and going to any turn. -->
<script lang="ts">
  import { download } from '../browser/transfer';
  import type { Game } from '../core/game.svelte';
  import { shortcuts } from '../core/keys';
  import { useParlour } from '../core/parlour';
  import { address } from '../core/router.svelte';
  import Dialog from '../kit/Dialog.svelte';
  import Icon from '../kit/Icon.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import Remark from '../kit/Remark.svelte';
  import Screen, { type Action } from '../kit/Screen.svelte';
  import type { WorldInput } from '../../pkg/parlour';
  import { keepTime } from './clock.svelte';
  import Floor from './Floor.svelte';
  import { photograph, type Scene } from './painter';

  const HELP = [
    'Drag to pan, and pinch or scroll to zoom. On a keyboard, Space pauses, comma and full stop step, + and − set the speed, the arrows pan, I and O zoom, and F fits the floor.',
  ];

  const { game }: { game: Game<'world'> } = $props();
  const parlour = useParlour();
  const { turn, speed, cycle, canPause, trouble } = $derived(game.view);
  let scene: Scene | undefined = $state.raw();
  let showsDigits = $state(false);
  let isAsking = $state(false);
  let [typed, refusal] = $state(['', '']);

  keepTime(() => game);

  // The floor is copied out only when it has changed.
  $effect(() => {
    if (turn !== null)
      void game.use((session) => (scene = { view: game.view, tiles: session.tiles() }));
  });

  const actions: Action[] = $derived([
    { icon: 'again', label: 'Back to turn 0', run: () => game.send({ goTo: '0' }) },
    {
      icon: 'count',
      label: showsDigits ? 'Hide the digits' : 'Show colours as digits, up close',
      run: () => (showsDigits = !showsDigits),
    },
    { icon: 'share', label: 'Share this world at this turn', run: () => parlour.share(game) },
    { icon: 'save', label: 'Save the floor as a PNG', run: savePicture },
  ]);

  /** Saves the floor as it shows. */
  async function savePicture(): Promise<void> {
    const name = `robots-${scene?.view.turn?.replaceAll(',', '')}.png`;
    const picture = scene && (await photograph(scene));
    if (picture) download(name, picture);
    else parlour.tell('There is no picture to save just now.');
  }

  /** Goes to the turn that is typed, or says what is wrong with it. */
  async function jump(event: SubmitEvent, close: () => void): Promise<void> {
    event.preventDefault();
    refusal = (await game.attempt({ goTo: typed })) ?? '';
    if (!refusal) close();
  }

  /** Does what a key asks, and tells whether it has a meaning here. */
  function press(key: string): boolean {
    const inputs: Partial<Record<string, WorldInput>> = {
      ' ': canPause ? 'pause' : 'run',
      '.': { step: 1 },
      ',': { step: -1 },
      '+': { speed: 1 },
      '=': { speed: 1 },
      '-': { speed: -1 },
    };
    const input = inputs[key];
    if (input) void game.send(input);
    isAsking ||= key === 'g';
    return input !== undefined || key === 'g';
  }
</script>

<svelte:window onkeydown={shortcuts(press)} />

<Screen {game} help={HELP} {actions}>
  {#snippet stage()}
    {#if scene}
      <Floor {scene} {showsDigits} label="The floor: {game.whole.heading.notes[0]}" />
    {:else}
      <div class="fit" aria-live="polite"><Remark remark={trouble} /></div>
    {/if}
  {/snippet}

  {#snippet info()}
    <div class="status">
      <p class="turn" aria-live={canPause ? 'off' : 'polite'}>Turn {turn ?? 0}</p>
      <div class="soft small cycle" role="status">
        <Remark
          remark={game.view.jump ?? (scene && trouble) ?? { text: cycle, tone: 'plain' }}
          done={game.done}
        />
        {#if game.view.estimate}<p>{game.view.estimate}</p>{/if}
      </div>
    </div>
  {/snippet}

  {#snippet controls()}
    <div class="row">
      <IconButton icon="stepBack" label="A turn back" onclick={() => game.send({ step: -1 })} />
      <button
        class="button primary grow"
        data-meaning={canPause}
        onclick={() => game.send(canPause ? 'pause' : 'run')}
      >
        <Icon name={canPause ? 'pause' : 'play'} />{canPause ? 'Pause' : 'Run'}
      </button>
      <IconButton icon="stepOn" label="A turn on" onclick={() => game.send({ step: 1 })} />
    </div>
    <div class="row">
      <IconButton icon="minus" label="Slower" onclick={() => game.send({ speed: -1 })} />
      <p class="grow speed" role="status">
        {speed}
      </p>
      <IconButton icon="plus" label="Faster" onclick={() => game.send({ speed: 1 })} />
    </div>
    <div class="row even">
      <button class="button slim" onclick={() => (isAsking = true)}>
        <Icon name="target" />Go to a turn
      </button>
      <button
        class="button slim"
        onclick={() =>
          parlour.router.go(address('robots/new'), { options: game.whole.address?.options })}
      >
        <Icon name="options" />Other worlds
      </button>
    </div>
  {/snippet}
</Screen>

{#if isAsking}
  <Dialog title="Go to a turn" onclose={() => ([isAsking, refusal] = [false, ''])}>
    {#snippet children(close)}
      <form class="stack" onsubmit={(event) => jump(event, close)}>
        <label for="turn" class="soft">
          {game.view.turnHint}
        </label>
        <div class="row">
          <!-- svelte-ignore a11y_autofocus (it is all that the box is for) -->
          <input
            id="turn"
            type="text"
            autocomplete="off"
            autofocus
            bind:value={typed}
            onfocus={(event) => event.currentTarget.select()}
          />
          <button class="button primary">Go</button>
        </div>
        {#if refusal}<p class="bad" role="alert">{refusal}</p>{/if}
      </form>
    {/snippet}
  </Dialog>
{/if}

<style>
  .turn {
    font-size: min(1.3em, 6vmin);
    font-variant-numeric: tabular-nums;
    font-weight: 700;
  }

  .cycle {
    min-height: 1.4em;
  }

  .speed {
    font-weight: 600;
    text-align: center;
  }
</style>
