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
  const { router } = useParlour();
</script>

<svelte:head><title>{title} · Parlour</title></svelte:head>

<header>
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
    display: flex;
    align-items: center;
    min-height: calc(var(--touch) + 0.5rem);
    margin-inline: -0.375rem;
  }

  div {
    padding-inline: 0.25rem;
  }

  h1,
  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  h1 {
    font-size: clamp(1.05rem, 4.8vw, 1.4rem);
    line-height: 1.2;
  }

  p {
    font-size: 0.8125rem;
    line-height: 1.25;
  }
</style>
