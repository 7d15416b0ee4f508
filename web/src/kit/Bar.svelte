<!-- @component The top of a page: the way out, the title, and the page's own buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { rescueFocus } from '../core/keys';
  import { useParlour } from '../core/parlour';
  import { typeset } from '../core/words';
  import Icon from './Icon.svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    note?: string;
    /** Whether the way out leads to the first screen, and not back. */
    leadsHome?: boolean;
    children?: Snippet;
  }
  const { title, note = '', leadsHome = false, children }: Props = $props();
  const { router, notices } = useParlour();
</script>

<svelte:head><title>{title} · Parlour</title></svelte:head>

<!-- A notice that goes uncovers its buttons. -->
<header data-meaning={notices.shown.length === 0 ? title : undefined}>
  {#if leadsHome}
    <a class="button square quiet" href="#/" aria-label="Home" title="Home"><Icon name="home" /></a>
  {:else}
    <IconButton icon="back" label="Back" quiet onclick={() => router.back()} />
  {/if}
  <div class="grow">
    <h1 tabindex="-1" {@attach rescueFocus}>{typeset(title)}</h1>
    {#if note}<p class="soft">{typeset(note)}</p>{/if}
  </div>
  {@render children?.()}
</header>

<style>
  header {
    flex: none;
    display: flex;
    align-items: center;
    min-height: max(var(--touch) + var(--gap), var(--notices, 0px) + 3px);
    margin-inline: calc(var(--gap) * -0.75);
  }

  div {
    padding: 2px 4px;
  }

  h1 {
    font-size: min(clamp(1.05rem, 4.8vw, 1.4rem), 5.4vmin);
    line-height: 1.15;
  }

  p {
    font-size: min(0.8125rem, 4.1vmin);
    line-height: 1.2;
  }

  @media (max-height: 420px) {
    header {
      --touch: 36px;
      min-height: max(var(--touch), var(--notices, 0px) + 3px);
    }

    div {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      gap: 0 0.6em;
    }
  }
</style>
