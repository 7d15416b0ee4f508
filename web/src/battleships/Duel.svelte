<!-- @component A duel against the computer, or against a friend behind a curtain. -->
<script lang="ts">
  import type { Game } from '../core/game.svelte';
  import { rescueFocus } from '../core/keys';
  import { useParlour } from '../core/parlour';
  import { address } from '../core/router.svelte';
  import { counted, dotted } from '../core/words';
  import Ending from '../kit/Ending.svelte';
  import Icon from '../kit/Icon.svelte';
  import Screen, { type Action } from '../kit/Screen.svelte';
  import Advice from './Advice.svelte';
  import { Aiming } from './aiming.svelte';
  import Controls from './Controls.svelte';
  import Curtain from './Curtain.svelte';
  import Enemy from './Enemy.svelte';
  import Fleet from './Fleet.svelte';
  import { shapeOf } from './Frame.svelte';
  import Legend from './Legend.svelte';
  import Sea from './Sea.svelte';
  import { lastShot } from './words';

  const { game }: { game: Game<'duel'> } = $props();
  const parlour = useParlour();
  const { enemy, own, turn, phase, side, isForTwo, rules, helped } = $derived(game.view);
  const aiming = new Aiming(
    () => turn,
    (attack) => game.send({ attack }),
  );
  const [you, other] = $derived(
    isForTwo ? [`Player ${side + 1}`, `Player ${2 - side}`] : ['You', 'Computer'],
  );

  const headline = $derived.by(() => {
    if (phase.name !== 'over') return '';
    const hasWon = phase.winner === side;
    const shots = counted((hasWon ? enemy : own).shots, 'shot');
    if (phase.byResignation) return `${hasWon ? other : you} gave up`;
    if (isForTwo) return `${hasWon ? you : other} wins in ${shots}!`;
    return hasWon ? `You win in ${shots}!` : `The computer wins in ${shots}`;
  });
  const prompt = $derived.by(() => {
    if (phase.name === 'waiting')
      return isForTwo ? 'Your turn is over.' : 'The computer is aiming…';
    return turn?.volley
      ? `${aiming.picked.length} of ${counted(turn.volley[0], 'shot')} picked.`
      : 'Your shot.';
  });

  const actions: (Action | false)[] = $derived([
    { icon: 'again', label: 'New duel', run: () => parlour.startNew('duel') },
    {
      icon: 'options',
      label: 'New duel with options',
      run: () => parlour.router.go(address('duel/new')),
    },
    turn !== null && { icon: 'flag', label: 'Give up', run: giveUp },
  ]);

  /** Gives up, if the player means it. */
  async function giveUp(): Promise<void> {
    if (await parlour.notices.confirm('Give up this duel?', 'Give up'))
      await game.send({ attack: 'giveUp' });
  }

  /** Lowers the curtain, or after the game, looks from the other side. */
  function pass(): void {
    aiming.point(undefined);
    void game.send('pass');
  }
</script>

{#if phase.name === 'curtain'}
  <Curtain {side} onlift={() => game.send('takeSeat')} />
{:else}
  <Screen
    title={game.view.title}
    note={dotted(isForTwo && you, counted(enemy.shots, 'shot'), ...rules, helped && 'helped')}
    topic="duel"
    {rules}
    {actions}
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
          <Sea label="Your waters" chart={own.chart} recent={own.last?.turn} isSmall />
        </div>
        <div class="status" role="status">
          {#if headline}
            <p class={['headline', { good: phase.name === 'over' && phase.winner === side }]}>
              {headline}
            </p>
          {:else}
            {#if enemy.last}<p class={{ good: enemy.last.hits > 0 }}>
                <strong>{you}:</strong>
                {lastShot(enemy)}
              </p>{/if}
            {#if own.last}<p class={{ bad: own.last.hits > 0 }}>
                <strong>{other}:</strong>
                {lastShot(own)}
              </p>{/if}
            <p class="soft">{prompt}</p>
            <Advice advice={turn?.advice} chart={enemy.chart} />
          {/if}
        </div>
      </div>
      {#if turn}
        <Controls {turn} chart={enemy.chart} {aiming} canFire={phase.name === 'firing'} />
      {:else if phase.name === 'waiting'}
        <button class="button primary" onclick={pass} {@attach rescueFocus}>
          Pass to {other.toLowerCase()}
        </button>
      {:else}
        <Ending
          {game}
          canReview={enemy.shots > 0}
          next="Play again"
          onnext={() => parlour.startNew('duel')}
        >
          {#if isForTwo}<button class="button" onclick={pass}>
              <Icon name="eye" />{other}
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
