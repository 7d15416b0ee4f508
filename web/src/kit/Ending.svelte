<!-- @component What there is to do once a game is over. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Query } from '../../pkg/parlour';
  import type { Game } from '../core/game.svelte';
  import { rescueFocus } from '../core/keys';
  import { useParlour } from '../core/parlour';
  import { address } from '../core/router.svelte';
  import Icon from './Icon.svelte';

  interface Props {
    game: Game;
    /** What names it, if it is a daily puzzle, which leads on to the others. */
    daily?: Query | null;
    /** The words on the main button and what that does, if it doesn't start another game. */
    next?: string;
    onnext?: () => void;
    children?: Snippet;
  }
  const { game, daily, next = 'Play again', onnext, children }: Props = $props();
  const parlour = useParlour();

  /** Goes on to the other daily puzzles, or to another game like this one. */
  function goOn(): void {
    if (daily) parlour.router.go(address('archive', daily));
    else parlour.follow(game);
  }
</script>

<div class="stack" tabindex="-1" {@attach rescueFocus}>
  {#if game.whole.heading.onward}
    <button class="button primary" onclick={() => parlour.goOn(game)}>
      {game.whole.heading.onward}
    </button>
  {:else}
    <div class="row even">
      <button class="button" onclick={() => parlour.share(game)}><Icon name="share" />Share</button>
      {#if game.whole.heading.canReview}
        <button class="button" onclick={() => parlour.router.enter('review')}>
          <Icon name="chart" />Review
        </button>
      {/if}
      {@render children?.()}
    </div>
    <button class="button primary" onclick={onnext ?? goOn}>
      {daily ? 'More daily puzzles' : next}
    </button>
  {/if}
</div>

<style>
  .stack {
    gap: var(--gap);
    animation: rise 300ms ease-out;
  }
</style>
