<!-- @component The pegs to choose from, and the keys that edit a code. -->
<script lang="ts">
  import type { DraftView, EditInput, PegSet } from '../../pkg/parlour';
  import { ARROWS, shortcuts } from '../core/keys';
  import { capitalised } from '../core/words';
  import Peg from './Peg.svelte';
  import { named } from './words';

  /** The most pegs on one line. */
  const LINE = 7;
  /** What the other keys do. */
  const EDITS: Partial<Record<string, EditInput>> = {
    Backspace: 'erase',
    Delete: 'clear',
    ' ': 'holdHere',
  };

  interface Props {
    set: PegSet;
    draft: DraftView;
    /** Whether a peg is crossed out, and not placed. */
    crosses?: boolean;
    onedit: (edit: EditInput) => void;
    onenter: () => void;
  }
  const { set, draft, crosses = false, onedit, onenter }: Props = $props();
  const count = $derived(set.signs.length);
  let tray: HTMLElement;

  /** Places a peg, or crosses it out. */
  function choose(kind: number): void {
    onedit(crosses ? { cross: kind } : { type: kind });
  }

  /** Does what a key asks, and tells whether it has a meaning here. */
  function press(key: string): boolean {
    const [kind, arrow, edit] = [set.signs.indexOf(key.toUpperCase()), ARROWS[key], EDITS[key]];
    if (key === 'Enter') onenter();
    else if (kind >= 0) choose(kind);
    else if (arrow) onedit(arrow[0] ? { move: arrow[0] } : { turn: -arrow[1] });
    else if (edit) onedit(edit);
    else return false;
    // Enter now sends the code, whichever button had the focus.
    tray.focus({ preventScroll: true });
    return true;
  }
</script>

<svelte:window onkeydown={shortcuts(press)} />

<div
  bind:this={tray}
  class="tray"
  role="group"
  aria-label="Pegs"
  tabindex="-1"
  style:--columns={count > LINE ? Math.ceil(count / 2) : count}
  style:--largest={count > LINE ? 'min(3.25rem, 6.4dvh + 8px)' : 'min(3.4rem, 14.5vmin)'}
>
  {#each set.signs as sign, kind (kind)}
    {const isCrossed = $derived(draft.crossed.includes(kind))}
    <button
      class={{ crossed: isCrossed }}
      aria-label="{capitalised(set.names[kind] ?? '')}{isCrossed ? ', crossed out' : ''}"
      onclick={() => choose(kind)}
    >
      <Peg {kind} {sign} />
    </button>
  {/each}
  <span class="spoken" aria-live="polite">{named(draft.pegs, set)}</span>
</div>

<style>
  .tray {
    container-type: inline-size;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    padding: 4px;
    border-radius: calc(var(--radius) + 8px);
    background: var(--sunken);
    box-shadow: inset 0 1px 3px #0003;
  }

  button {
    --peg: min(var(--largest), 86cqw / var(--columns));
    position: relative;
    display: grid;
    place-content: center;
    padding: 3px 0;
    border-radius: var(--radius);
    outline-offset: -2px;
    /* Going from no scale to some would lay the page out at every press. */
    scale: 1;
    transition: scale 70ms;
  }

  button:active {
    scale: 0.9;
  }

  .crossed > :global(span) {
    filter: grayscale(0.85);
    scale: 0.74;
  }

  .crossed::after {
    content: '';
    position: absolute;
    inset: calc(50% - 1.5px) calc(50% - var(--peg) / 2);
    background: var(--bad);
    rotate: -40deg;
  }
</style>
