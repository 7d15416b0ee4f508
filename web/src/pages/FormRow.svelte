<!-- @component One row of a form: a label, its controls, and a line on them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, hint, children }: { label: string; hint: string; children: Snippet } = $props();
  const id = $props.id();
</script>

<div class="setting" role="group" aria-labelledby="{id}-label" aria-describedby="{id}-hint">
  <strong id="{id}-label">{label}</strong>
  <div class="row wrap">{@render children()}</div>
  <p id="{id}-hint" class="soft small">{hint}</p>
</div>

<style>
  .setting {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.375rem 1rem;
    padding: 0.75rem calc(2 * var(--gap));
  }

  .setting:not(:first-child) {
    border-top: 1px solid var(--line);
  }

  @media (min-width: 600px) {
    .setting {
      grid-template-columns: 6.5rem minmax(0, 1fr);
    }

    strong {
      line-height: 2.5rem;
    }

    p {
      grid-column: 2;
    }
  }
</style>
