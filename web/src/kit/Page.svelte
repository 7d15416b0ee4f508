<!-- @component A page that scrolls, such as a list or a form. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Bar from './Bar.svelte';

  interface Props {
    title: string;
    note?: string;
    /** Whether it has a use for a wide screen. */
    wide?: boolean;
    children: Snippet;
  }
  const { title, note, wide = false, children }: Props = $props();
</script>

<div class={{ wide }}>
  <Bar {title} {note} />
  <main class="stack">{@render children()}</main>
</div>

<style>
  div {
    max-width: 44rem;
    margin: auto;
    padding: env(safe-area-inset-top) max(14px, env(safe-area-inset-right)) 1.5rem
      max(14px, env(safe-area-inset-left));
  }

  .wide {
    max-width: 68rem;
  }

  main {
    gap: 1rem;
    padding-top: 0.5rem;
  }
</style>
