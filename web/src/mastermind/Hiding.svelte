<!-- @component Setting a code for a friend, who gets it by link or at this screen. -->
<script lang="ts">
  import type { Game } from '../core/game.svelte';
  import { useParlour } from '../core/parlour';
  import Icon from '../kit/Icon.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import Screen from '../kit/Screen.svelte';
  import Board from './Board.svelte';
  import Draft from './Draft.svelte';
  import Example from './Example.svelte';
  import Tray from './Tray.svelte';
  import { TYPING } from './words';

  const { game }: { game: Game<'hiding'> } = $props();
  const parlour = useParlour();
  const { set, draft } = $derived(game.view);
  const { onward } = $derived(game.whole.heading);

  /** Hides the code, for the friend to find at this screen or in a match. */
  function handOver(): void {
    void parlour.goOn(game);
  }
</script>

<Screen {game} help={[TYPING]} shape={0.8}>
  {#snippet stage()}
    <Board length={set.length} rows={2}>
      <li>
        <h2>Your secret</h2>
        <Draft {draft} {set} ontap={(point) => game.send({ point })} />
      </li>
    </Board>
  {/snippet}

  {#snippet example()}<Example {set} />{/snippet}

  {#snippet info()}
    <p class="status">
      Pick the pegs. Then {onward
        ? 'hide your code.'
        : 'send the link, or hand this screen to your friend.'}
    </p>
  {/snippet}

  {#snippet controls()}
    <Tray {set} {draft} onedit={(edit) => game.send(edit)} onenter={handOver} />
    <div class="row even">
      <IconButton icon="erase" label="Erase" onclick={() => game.send('erase')} />
      {#if onward}<button class="button primary" onclick={handOver}>{onward}</button>{:else}
        <button class="button" onclick={handOver}>Hand over</button>
        <button class="button primary" onclick={() => parlour.share(game)}>
          <Icon name="share" />Send link
        </button>
      {/if}
    </div>
  {/snippet}
</Screen>

<style>
  li {
    display: grid;
    justify-items: center;
    gap: calc(2.5 * var(--gap));
    padding: calc(2 * var(--gap)) 0 calc(3.5 * var(--gap));
  }
</style>
