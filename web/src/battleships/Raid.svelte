<!-- @component A raid: one hidden fleet against a fixed list of missiles. -->
<script lang="ts">
  import type { Game } from '../core/game.svelte';
  import { useParlour } from '../core/parlour';
  import Ending from '../kit/Ending.svelte';
  import Icon from '../kit/Icon.svelte';
  import Remark from '../kit/Remark.svelte';
  import Screen from '../kit/Screen.svelte';
  import { AIMING, Aiming } from './aiming.svelte';
  import Controls from './Controls.svelte';
  import Enemy from './Enemy.svelte';
  import Fleet from './Fleet.svelte';
  import { shapeOf } from './Frame.svelte';
  import Legend from './Legend.svelte';

  const { game }: { game: Game<'raid'> } = $props();
  const parlour = useParlour();
  const { waters, turn, verdict, hidesSurvivors } = $derived(game.view);
  const aiming = new Aiming(() => game);
</script>

<Screen
  {game}
  help={[AIMING]}
  ongiveup={() => game.send({ attack: 'giveUp' })}
  shape={shapeOf(waters.chart)}
>
  {#snippet stage()}<Enemy {waters} {turn} {aiming} />{/snippet}

  {#snippet info()}
    {#if turn?.showsHeat}<Legend heat={turn.heat} chart={waters.chart} advice={turn.advice} />{/if}
    <Fleet ships={waters.fleet} label="Enemy fleet" />
    <div class="status" role="status">
      {#if verdict ?? waters.lastTurn}
        <Remark remark={verdict ?? waters.lastTurn} isHeadline={!!verdict} />
      {:else}
        <p>Tap a tile to aim, and again to fire.</p>
      {/if}
      <Remark remark={turn?.advice?.remark} />
      {#if turn?.chance}<p class="small">{turn.chance}</p>{/if}
    </div>
  {/snippet}

  {#snippet controls()}
    {#if turn}
      <Controls {turn} chart={waters.chart} {aiming} counts />
    {:else if hidesSurvivors}
      <Ending {game} next="Try this board again" onnext={() => parlour.follow(game, 'retry')}>
        <button class="button" onclick={() => game.send('reveal')}>
          <Icon name="eye" />Reveal
        </button>
      </Ending>
    {:else}
      <Ending {game} />
    {/if}
  {/snippet}
</Screen>
