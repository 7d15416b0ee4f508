<!-- @component The buttons that say what a shot showed, with the ship if that was told. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { AdvisorInput, AdvisorView } from '../../pkg/parlour';
  import Dialog from '../kit/Dialog.svelte';

  /** The most ships that have a button each. For more, a box asks which it was. */
  const MOST_TAGS = 5;

  /** A finding that can name a ship. */
  type Kind = 'Hit' | 'Sunk';

  interface Props {
    view: AdvisorView;
    /** The tile that is marked, if there is one just now. */
    aim: number | undefined;
    /** Whether the player chose that tile, so that it is no surprise. */
    isChosen: boolean;
    onmark: (place: number, input: AdvisorInput) => void;
    /** What stands before the main buttons, and after them. */
    before: Snippet;
    after: Snippet;
  }
  const { view, aim, isChosen, onmark, before, after }: Props = $props();
  const tags = $derived({ Hit: view.hits, Sunk: view.sinkings });
  const asksForShip = $derived(Math.max(view.hits.length, view.sinkings.length) > MOST_TAGS);
  const meaning = $derived(isChosen ? undefined : aim);
  let asked: { kind: Kind; place: number } | undefined = $state();

  /** Marks a hit or a sinking. */
  function mark(kind: Kind, place: number, tag: string | null): void {
    onmark(place, kind === 'Hit' ? { hit: [place, tag] } : { sunk: [place, tag] });
  }

  /** The same, but it first asks for the ship if that has no button of its own. */
  function markOrAsk(kind: Kind, place: number): void {
    if (asksForShip && tags[kind].length > 0) asked = { kind, place };
    else mark(kind, place, null);
  }
</script>

{#snippet entry(text: string, label: string, look: string, act: (place: number) => void)}
  <button
    class="button {look}"
    aria-label={label}
    aria-disabled={aim === undefined || undefined}
    onclick={() => aim !== undefined && act(aim)}
  >
    {text}
  </button>
{/snippet}

{#each ['Hit', 'Sunk'] as const as kind (kind)}
  {#if tags[kind].length > 0 && !asksForShip}
    <div class="tags row" data-meaning={meaning}>
      <b aria-hidden="true">{kind}</b>
      {#each tags[kind] as tag (tag)}
        {@render entry(tag, `${kind} ${tag}`, 'slim', (place) => mark(kind, place, tag))}
      {/each}
      {#if kind === 'Sunk'}
        {@render entry('?', 'Sunk, ship not told', 'slim', (place) => mark(kind, place, null))}
      {/if}
    </div>
  {/if}
{/each}
<div class="main row">
  {@render before()}
  <div class="entries" data-meaning={meaning}>
    {@render entry('Miss', 'Miss', 'miss', (miss) => onmark(miss, { miss }))}
    {@render entry('Hit', 'Hit', 'hit', (place) => markOrAsk('Hit', place))}
    {#if view.tellsSinkings && (asksForShip || view.sinkings.length === 0)}
      {@render entry('Sunk', 'Sunk', '', (place) => markOrAsk('Sunk', place))}
    {/if}
  </div>
  {@render after()}
</div>

{#if asked}
  {const { kind, place } = $derived(asked)}
  <Dialog
    title="{kind} at {view.chart.tiles[place]?.name}: which ship?"
    onclose={() => (asked = undefined)}
  >
    {#snippet children(close)}
      <div class="row wrap even">
        {#each [...tags[kind], null] as tag (tag)}
          <button
            class="button"
            onclick={() => {
              mark(kind, place, tag);
              close();
            }}
          >
            {tag ?? 'Not told'}
          </button>
        {/each}
      </div>
    {/snippet}
  </Dialog>
{/if}

<style>
  .tags {
    gap: min(0.3rem, 1.2cqw);
  }

  .entries {
    display: contents;
  }

  b {
    flex: none;
    width: 2.5em;
    font-size: min(0.9375em, 6.6cqw);
  }

  div.tags .button.slim {
    flex: 1;
    min-width: 0;
    padding: 0;
    font-size: 1em;
  }

  div.main .button {
    flex: 1 1 auto;
    min-height: calc(var(--touch) * 1.13);
    font-size: min(1.125em, 7.4cqw);
  }

  .main .button:is(.miss, .hit) {
    border: 0;
    background: #0f5a80;
    box-shadow: 0 2px 0 #08344b;
    color: white;
  }

  .main .button.hit {
    background: #c23c14;
    box-shadow: 0 2px 0 #76230a;
  }
</style>
