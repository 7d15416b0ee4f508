<!-- @component A duel against the computer, or against a friend behind a curtain. -->
<script lang="ts">
  import type { Game } from '../core/game.svelte';
  import { rescueFocus } from '../core/keys';
  import Ending from '../kit/Ending.svelte';
  import Icon from '../kit/Icon.svelte';
  import Remark from '../kit/Remark.svelte';
  import Screen from '../kit/Screen.svelte';
  import { AIMING, Aiming } from './aiming.svelte';
  import Controls from './Controls.svelte';
  import Curtain from './Curtain.svelte';
  import Enemy from './Enemy.svelte';
  import Fleet from './Fleet.svelte';
  import { shapeOf } from './Frame.svelte';
  import Legend from './Legend.svelte';
  import Sea from './Sea.svelte';

  const { game }: { game: Game<'duel'> } = $props();
  const { enemy, own, turn, phase, friend, curtain, status } = $derived(game.view);
  const aiming = new Aiming(
    () => turn,
    (attack) => game.send({ attack }),
  );

  /** Lowers the curtain, or after the game, looks from the other side. */
  function pass(): void {
    aiming.point(undefined);
    void game.send('pass');
  }
</script>

{#if curtain}
  <Curtain {curtain} onlift={() => game.send('takeSeat')} />
{:else}
  <Screen
    {game}
    help={[AIMING]}
    ongiveup={() => game.send({ attack: 'giveUp' })}
    shape={shapeOf(enemy.chart)}
  >
    {#snippet stage()}<Enemy waters={enemy} {turn} {aiming} />{/snippet}

    {#snippet panel()}
      {#if turn?.showsHeat}<Legend heat={turn.heat} chart={enemy.chart} />{/if}
      <p class="caption soft small" aria-hidden="true">Enemy fleet</p>
      <Fleet ships={enemy.fleet} label="Enemy fleet" />
      <p class="caption soft small" aria-hidden="true">Your waters</p>
      <div class="home">
        <div class="own">
          <Sea label="Your waters" chart={own.chart} recent={own.recent} isSmall />
        </div>
        <div class="status" role="status">
          {#if phase !== 'over'}<Remark remark={enemy.lastTurn} /><Remark
              remark={own.lastTurn}
            />{/if}
          <Remark remark={status} isHeadline={phase === 'over'} />
          <Remark remark={turn?.advice?.remark} />
        </div>
      </div>
      {#if turn}
        <Controls {turn} chart={enemy.chart} {aiming} canFire={phase === 'firing'} />
      {:else if phase === 'waiting'}
        <button class="button primary" onclick={pass} {@attach rescueFocus}>
          Pass to {friend?.toLowerCase()}
        </button>
      {:else}
        <Ending {game}>
          {#if friend}<button class="button" onclick={pass}>
              <Icon name="eye" />{friend}
            </button>{/if}
        </Ending>
      {/if}
    {/snippet}
  </Screen>
{/if}

<style>
  .home {
    --own: clamp(6rem, min(100dvh - 100vw - 13rem, 46vw), 15rem);
    display: grid;
    grid-template: var(--own) / var(--own) minmax(0, 1fr);
    align-items: center;
    gap: 0.75rem;
  }

  .caption {
    display: none;
    margin-bottom: -0.6rem;
    text-align: center;
  }

  .own {
    height: 100%;
  }

  .status {
    gap: 0.25rem;
    text-align: left;
  }

  @media (min-aspect-ratio: 11/10) and (min-width: 540px) {
    .home {
      --own: clamp(6rem, 100dvh - 15rem, 9rem);
    }
  }

  @media (min-aspect-ratio: 11/10) and (min-height: 640px) {
    .caption {
      display: block;
    }

    .home {
      grid-template: min(100dvh - 31rem, 22rem) minmax(5.5rem, auto) / minmax(0, 1fr);
    }

    .status {
      text-align: center;
    }
  }
</style>
