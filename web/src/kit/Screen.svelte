<!--
@component A game's page, which fits the window: a stage for its board, and a panel for its controls.
The panel is under the stage where the window is upright, and beside it where it is not.
-->
<script lang="ts" module>
  import type { IconName } from './Icon.svelte';

  /** One entry of a game's menu. */
  export interface Action {
    icon: IconName;
    label: string;
    run: () => unknown;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Game } from '../core/game.svelte';
  import { useParlour } from '../core/parlour';
  import { address } from '../core/router.svelte';
  import { dotted, typeset } from '../core/words';
  import Bar from './Bar.svelte';
  import Dialog from './Dialog.svelte';
  import Icon from './Icon.svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    game: Game;
    /** What to add to the notes of its heading. */
    note?: string | false;
    /** How its taps and keys work, in paragraphs. */
    help?: string[];
    /** Its own part of the menu. An entry that doesn't apply just now is false. */
    actions?: (Action | false)[];
    /** Gives the game up. */
    ongiveup?: () => unknown;
    /** The stage's width over its height, if its board has a shape. */
    shape?: number;
    stage: Snippet;
    panel: Snippet;
  }
  const { game, note, help = [], actions = [], ongiveup, shape, stage, panel }: Props = $props();
  const parlour = useParlour();
  const { heading, another } = $derived(game.whole);
  const menu: (Action | false)[] = $derived([
    !!another &&
      !game.is('world') && { icon: 'again', label: 'New game', run: () => parlour.follow(game) },
    !!another &&
      !game.is('world') && { icon: 'options', label: 'New game with options', run: toForm },
    ...actions,
    heading.givingUp !== null && { icon: 'flag', label: 'Give up', run: giveUp },
  ]);
  const offered = $derived(menu.filter((action) => action !== false));
  let open: 'rules' | 'menu' | undefined = $state();

  /** Goes to the form for another game. */
  function toForm(): void {
    parlour.router.go(address(`${another?.mode}/new`));
  }

  /** Gives up, if the player means it. */
  async function giveUp(): Promise<void> {
    if (await parlour.notices.confirm(heading.givingUp ?? '', 'Give up')) ongiveup?.();
  }
</script>

<div class="screen" style:--shape={shape ?? 9}>
  <Bar
    title={heading.title}
    note={dotted(...heading.notes, note, heading.helpNote)}
    leadsHome={!!another}
  >
    <IconButton icon="help" label="Rules" quiet onclick={() => (open = 'rules')} />
    {#if offered.length > 0}
      <IconButton icon="more" label="Menu" quiet onclick={() => (open = 'menu')} />
    {/if}
  </Bar>
  <main>
    <div class="stage">{@render stage()}</div>
    <div class="panel">{@render panel()}</div>
  </main>
</div>

{#if open === 'rules'}
  <Dialog title="How to play" onclose={() => (open = undefined)}>
    {#each [...heading.rules, ...help] as text (text)}<p>{typeset(text)}</p>{/each}
  </Dialog>
{:else if open === 'menu'}
  <Dialog title="Menu" onclose={() => (open = undefined)}>
    {#snippet children(close)}
      <ul>
        {#each offered as { icon, label, run } (label)}
          <li>
            <button
              class="button quiet"
              onclick={() => {
                close();
                run();
              }}
            >
              <Icon name={icon} />{label}
            </button>
          </li>
        {/each}
      </ul>
    {/snippet}
  </Dialog>
{/if}

<style>
  .screen {
    --side: clamp(17rem, 43vw, 24rem);
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
    margin: auto;
    padding: env(safe-area-inset-top) max(0.75rem, env(safe-area-inset-right))
      max(0.75rem, env(safe-area-inset-bottom)) max(0.75rem, env(safe-area-inset-left));
  }

  main {
    display: grid;
    grid-template: minmax(13rem, 1fr) auto / minmax(0, 1fr);
    gap: 0.5rem;
  }

  .panel {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    width: 100%;
    max-width: 34rem;
    margin-inline: auto;
  }

  li .button {
    justify-content: start;
    gap: 0.75em;
    width: 100%;
    padding: 0 0.5em;
  }

  @media (min-aspect-ratio: 11/10) and (min-width: 540px) {
    .screen {
      max-width: max(44rem, calc((100dvh - 5rem) * var(--shape) + var(--side) + 4rem));
    }

    main {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) var(--side);
      gap: clamp(0.75rem, 2.5vw, 2.5rem);
    }

    .panel {
      align-self: center;
      gap: clamp(0.375rem, 1.8dvh, 1rem);
      max-height: 100%;
      padding: 5px;
      overflow-y: auto;
    }

    .panel > :global(*) {
      flex-shrink: 0;
    }
  }

  @media (min-width: 900px) and (min-height: 600px) {
    .screen {
      padding: 0.25rem 1.25rem 1.25rem;
    }
  }
</style>
