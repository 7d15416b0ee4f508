<!-- @component What a riddle and a solitaire share: the clock, Undo, Check and Hint, and then the ending. -->
<script lang="ts" module>
  import type { Action } from './Screen.svelte';

  /** The menu's entry that shares a puzzle. */
  export function sharing(parlour: Parlour, game: Game): Action {
    return { icon: 'share', label: 'Send it to a friend', run: () => parlour.share(game) };
  }
</script>

<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import type { Game } from '../core/game.svelte';
  import { useParlour, type Parlour } from '../core/parlour';
  import Ending from './Ending.svelte';
  import Tool from './Tool.svelte';

  /** The milliseconds from one tick of the clock to the next. */
  const SECOND = 1000;

  interface Props {
    game: Game<'riddle'> | Game<'solitaire'>;
    /** The puzzle's own controls. */
    children: Snippet;
  }
  const { game, children }: Props = $props();
  const parlour = useParlour();
  const { canUndo, daily, helpWarning, verdict } = $derived(game.view.attempt);

  // The clock stands while the page is out of sight.
  onMount(() => {
    const timer = setInterval(() => {
      if (!document.hidden && !verdict) void game.sendUnasked({ control: 'tick' });
    }, SECOND);
    return () => clearInterval(timer);
  });

  /** Asks for help, if the player means it. */
  async function ask(control: 'check' | 'hint'): Promise<void> {
    if (await parlour.mayHelp(helpWarning)) await game.sendOnce({ control });
  }
</script>

{#if verdict}
  <Ending {game} {daily} />
{:else}
  <div class="row even">
    <Tool
      icon="undo"
      label="Undo"
      disabled={!canUndo}
      onclick={() => game.send({ control: 'undo' })}
    />
    <Tool icon="check" label="Check" onclick={() => ask('check')} />
    <Tool icon="bulb" label="Hint" onclick={() => ask('hint')} />
  </div>
  {@render children()}
{/if}
