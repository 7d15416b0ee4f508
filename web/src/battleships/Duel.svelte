<!-- @component A duel against the computer, against a friend behind a curtain, or against a friend's recorded shots. -->
<script lang="ts">
  import type { Game } from '../core/game.svelte';
  import { rescueFocusSoon } from '../core/keys';
  import { useParlour } from '../core/parlour';
  import Ending from '../kit/Ending.svelte';
  import Icon from '../kit/Icon.svelte';
  import Remark from '../kit/Remark.svelte';
  import Screen, { type Action } from '../kit/Screen.svelte';
  import { AIMING, Aiming } from './aiming.svelte';
  import Controls from './Controls.svelte';
  import Curtain from './Curtain.svelte';
  import Damage from './Damage.svelte';
  import Enemy from './Enemy.svelte';
  import Fleet from './Fleet.svelte';
  import { shapeOf } from './Frame.svelte';
  import Legend from './Legend.svelte';
  import Sea from './Sea.svelte';

  const { game }: { game: Game<'duel'> } = $props();
  const { enemy, own, turn, phase, friend, curtain, status, ending } = $derived(game.view);
  const { router } = useParlour();
  const [next, again] = $derived(ending?.sequels ?? []);
  const isStruck = $derived(own.lastTurn?.tone === 'bad');
  const actions: (Action | false)[] = $derived([
    !!next &&
      !friend && {
        icon: 'eye',
        label: 'What the computer knows',
        run: () => router.go('#/computer'),
      },
  ]);
  const aiming = new Aiming(() => game);

  /** Lowers the curtain, or after the game, looks from the other side. */
  function pass(): void {
    aiming.point(undefined);
    void game.sendOnce('pass');
  }
</script>

{#if curtain}
  <Curtain {curtain} onlift={() => game.sendOnce('takeSeat')} />
{:else}
  <Screen
    {game}
    help={[AIMING]}
    {actions}
    ongiveup={() => game.send({ attack: 'giveUp' })}
    shape={shapeOf(enemy.chart)}
  >
    {#snippet stage()}<Enemy waters={enemy} {turn} {aiming} />{/snippet}

    {#snippet info()}
      {#if turn?.showsHeat}<Legend heat={turn.heat} chart={enemy.chart} />{/if}
      <Fleet ships={enemy.fleet} label="Enemy fleet" />
      <div class="home">
        <figure class={{ struck: isStruck && phase !== 'over' }}>
          <figcaption class="soft" aria-hidden="true">Your waters</figcaption>
          <Sea label="Your waters" chart={own.chart} recent={own.recent} isSmall />
        </figure>
        <div class="status" role="status">
          {#if phase !== 'over'}<Remark remark={enemy.lastTurn} /><Remark
              remark={own.lastTurn}
            />{/if}
          <Remark remark={status} isHeadline={phase === 'over'} />
          {#if ending?.margin}<p>{ending.margin}</p>{/if}
          {#if ending?.series}<p class="strong">{ending.series}</p>{/if}
          <Remark remark={turn?.advice?.remark} />
          {#if phase !== 'over'}<Damage ships={own.fleet} />{/if}
        </div>
      </div>
    {/snippet}

    {#snippet controls()}
      {#if turn}
        <Controls {turn} chart={enemy.chart} {aiming} />
      {:else if phase === 'waiting'}
        <button class="button primary" onclick={pass} {@attach rescueFocusSoon}>
          Pass to {friend?.toLowerCase()}
        </button>
      {:else}
        <Ending {game} next={next?.[0]} onnext={next && (() => router.open(next[1], 'replace'))}>
          {#if friend}<button class="button" onclick={pass}>
              <Icon name="eye" />{friend}
            </button>{/if}
        </Ending>
        {#if again}<button class="button" onclick={() => router.open(again[1], 'replace')}>
            {again[0]}
          </button>{/if}
      {/if}
    {/snippet}
  </Screen>
{/if}

<style>
  .home {
    --own: clamp(88px, min(100dvh - 100vw - 224px, 46vw), 15rem);
    display: grid;
    grid-template-columns: var(--own) minmax(0, 1fr);
    align-items: center;
    gap: calc(1.5 * var(--gap));
  }

  figure {
    display: grid;
    grid-template: auto var(--own) / minmax(0, 1fr);
    align-self: start;
  }

  /* The words beside it say the same. */
  .struck :global(.frame) {
    outline: 3px solid var(--bad);
    outline-offset: -2px;
    animation: shake 360ms ease-out;
  }

  @keyframes shake {
    20%,
    60% {
      translate: -3px 0;
    }
    40%,
    80% {
      translate: 3px 0;
    }
  }

  figcaption {
    font-size: min(0.75rem, 4.2vmin);
    text-align: center;
  }

  .status {
    gap: 0.25em;
    text-align: left;
  }

  @media (min-aspect-ratio: 11/10) and (min-width: 440px) {
    .home {
      --own: clamp(76px, min(100dvh - 250px, 17vw), 9rem);
    }
  }

  @media (min-aspect-ratio: 11/10) and (min-height: 640px) {
    .home {
      --own: min(100dvh - 31rem, 22rem);
      grid-template: auto minmax(5.5rem, auto) / minmax(0, 1fr);
    }

    .status {
      --justify: center;
      text-align: center;
    }
  }
</style>
