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
  import Bar from './Bar.svelte';
  import Dialog from './Dialog.svelte';
  import Icon from './Icon.svelte';
  import IconButton from './IconButton.svelte';
  import Rules, { type Topic } from './Rules.svelte';

  interface Props {
    title: string;
    note?: string;
    /** What the rules explain, and the house rules that they add. */
    topic: Topic;
    rules?: string[];
    /** The menu. An entry that doesn't apply just now is false. */
    actions?: (Action | false)[];
    leadsHome?: boolean;
    /** The stage's width over its height, if its board has a shape. */
    shape?: number;
    stage: Snippet;
    panel: Snippet;
  }
  const {
    title,
    note,
    topic,
    rules = [],
    actions = [],
    leadsHome = true,
    shape,
    stage,
    panel,
  }: Props = $props();
  const offered = $derived(actions.filter((action) => action !== false));
  let open: 'rules' | 'menu' | undefined = $state();
</script>

<div class="screen" style:--shape={shape ?? 9}>
  <Bar {title} {note} {leadsHome}>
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
    <Rules {topic} {rules} />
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
