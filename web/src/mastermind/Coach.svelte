<!-- @component What the coach says: the count, which opens the list of secrets, the grid, and the hint. -->
<script lang="ts">
  import type { CoachView, PegSet } from '../../pkg/parlour';
  import Dialog from '../kit/Dialog.svelte';
  import Remark from '../kit/Remark.svelte';
  import Code from './Code.svelte';

  /** `done` is the share of any slow work that is done. */
  const { coach, set, done }: { coach: CoachView; set: PegSet; done?: number } = $props();
  let open: 'secrets' | 'facts' | undefined = $state();
</script>

<div class="coach">
  {#if coach.left}
    <button class="link strong" title="List them" onclick={() => (open = 'secrets')}>
      {coach.left.text}
    </button>
  {/if}
  {#each [...coach.lesson, ...coach.remarks] as remark (remark.text)}<Remark
      {remark}
      {done}
    />{/each}
  {#if coach.grid.length > 0}
    <div class="grid" style:--kinds={set.signs.length}>
      <ol aria-label="What each place can be">
        {#each coach.grid as kinds, place (place)}
          {const pegs = $derived(set.signs.map((_, kind) => (kinds.includes(kind) ? kind : null)))}
          <li>
            <span><span class="spoken">Place</span> {place + 1}</span>
            <Code {pegs} {set} label={kinds.map((kind) => set.names[kind]).join(' or ')} />
          </li>
        {/each}
      </ol>
      {#if coach.facts.length > 0}
        <button class="link" onclick={() => (open = 'facts')}>Why?</button>
      {/if}
    </div>
  {/if}
</div>

{#if open === 'secrets' && coach.left}
  <Dialog title={coach.left.text} onclose={() => (open = undefined)}>
    <ul class="secrets" style:--length={set.length}>
      {#each coach.left.listed as pegs, place (place)}<li><Code {pegs} {set} /></li>{/each}
    </ul>
    {#if coach.left.rest}<p class="soft">{coach.left.rest}</p>{/if}
  </Dialog>
{:else if open === 'facts'}
  <Dialog title="What follows from the rows" onclose={() => (open = undefined)}>
    <ol class="facts">
      {#each coach.facts as fact, place (place)}<li>{fact}</li>{/each}
    </ol>
  </Dialog>
{/if}

<style>
  .coach,
  .grid {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.3em;
  }

  .link {
    min-width: 24px;
    min-height: 24px;
    text-decoration: underline;
    text-underline-offset: 0.15em;
  }

  .grid {
    --peg: min(1.2rem, 68cqw / var(--kinds), 5vmin);
    flex-basis: 100%;
    gap: 0 0.6em;
  }

  .grid ol {
    padding: 0.25em 0.5em;
    border-radius: 0.7em;
    background: #4d2e18;
    color: var(--ivory);
  }

  .grid li {
    display: flex;
    align-items: center;
    gap: 0.5em;
    font-size: min(1em, var(--peg) * 0.85);
    line-height: calc(var(--peg) + 2px);
  }

  .secrets {
    --peg: min(1.4rem, 60vw / var(--length));
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4rem 1.1rem;
  }

  .facts {
    display: grid;
    gap: 0.5em;
    padding-left: 1.8em;
    list-style: decimal;
    text-align: left;
    text-wrap: wrap;
  }

  /* What was asked for comes first where the rest may be out of view. */
  @media (max-height: 600px) {
    .coach {
      order: -1;
    }
  }
</style>
