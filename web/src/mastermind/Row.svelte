<!-- @component One row of the board: its number, its pegs and its keys. It is a button if it has an action. -->
<script lang="ts" module>
  import type { CoachView } from '../../pkg/parlour';

  /** How the row at `place` looks if the `coach` points to it. */
  export function coachedLook(coach: CoachView, place: number): 'suspect' | 'hinted' | undefined {
    if (coach.faultyRows.includes(place)) return 'suspect';
    return coach.hintedRows.includes(place) ? 'hinted' : undefined;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PegSet } from '../../pkg/parlour';
  import Keys from './Keys.svelte';
  import { scored } from './words';

  interface Props {
    number: number;
    set: PegSet;
    feedback?: { exact: number; partial: number };
    /** Whether it is the row at hand, one that is still to come, one that may be a mistake, or one that a hint is about. */
    look?: 'current' | 'spare' | 'suspect' | 'hinted' | 'winner';
    /** Whether it is kept in view. */
    isFollowed?: boolean;
    /** What a tap does, and the word for that. */
    action?: [verb: string, run: () => void];
    children: Snippet;
  }
  const { number, set, feedback, look, isFollowed = false, action, children }: Props = $props();
  let row: HTMLElement;

  $effect(() => {
    if (!isFollowed || !row.parentElement) return;
    // The board shrinks when the panel grows, which could hide this row.
    const observer = new ResizeObserver(() => row.scrollIntoView({ block: 'nearest' }));
    observer.observe(row.parentElement);
    return () => observer.disconnect();
  });
</script>

{#snippet contents()}
  <span class="number">{number}{look === 'suspect' ? '?' : ''}</span>
  {@render children()}
  <Keys exact={feedback?.exact ?? 0} partial={feedback?.partial ?? 0} length={set.length} />
  {#if feedback}<span class="spoken">: {scored(feedback, set)}. {action?.[0]}</span>{/if}
{/snippet}

<li bind:this={row} class={look} aria-hidden={look === 'spare'} data-meaning={action && look}>
  {#if action}
    <button class="line" title={action[0]} onclick={action[1]}>
      {@render contents()}
    </button>
  {:else}
    <div class="line">{@render contents()}</div>
  {/if}
</li>

<style>
  li {
    /* A change to one row then lays out no other. */
    contain: size layout;
    height: calc(var(--peg) * var(--pitch));
    border-radius: calc(var(--peg) * 0.3);
    transition: background-color 200ms;
  }

  .line {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    height: 100%;
    padding-inline: calc(var(--peg) * 0.06) calc(var(--peg) * 0.2);
    border-radius: inherit;
  }

  .number {
    width: calc(var(--peg) * 0.66);
    font: 600 max(var(--peg) * 0.4, min(var(--peg) * 0.52, 12px)) / 1 var(--display);
    text-align: center;
    white-space: nowrap;
  }

  .spare .number {
    color: #d3b999;
  }

  .current {
    background: #0004;
    box-shadow: inset 0 0 0 1.5px var(--brass);
  }

  .suspect {
    background: #9c241080;
    box-shadow: inset 0 0 0 1.5px #ff9a85;
  }

  .hinted {
    background: #6fc3e633;
    box-shadow: inset 0 0 0 1.5px #9fd2e8;
  }

  .winner {
    background: #f0c56633;
  }

  .winner :global(.code > span) {
    animation: hop 420ms calc(var(--place) * 70ms + 250ms) ease-in-out;
  }

  @keyframes hop {
    40% {
      translate: 0 -14%;
      scale: 1.14;
    }
  }
</style>
