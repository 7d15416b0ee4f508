<!-- @component A missile, as a picture of the tiles that it covers. -->
<script lang="ts">
  /** Each missile's shape on a square of five tiles. */
  const SHAPES: Partial<Record<string, string>> = {
    single: 'M2 2h1v1H2z',
    splash: 'M1 1h3v3H1z',
    'v-line': 'M2 0h1v5H2z',
    'h-line': 'M0 2h5v1H0z',
  };

  const { name }: { name: string } = $props();
</script>

<svg viewBox="0 0 5 5" role="img" aria-label={name}>
  <rect width="5" height="5" fill="#0f5a80" />
  <path d={SHAPES[name]} fill="#ffb24d" />
  <path d="M1 0v5M2 0v5M3 0v5M4 0v5M0 1h5M0 2h5M0 3h5M0 4h5" stroke="#0a3f61" stroke-width="0.1" />
</svg>

<style>
  svg {
    flex: none;
    width: var(--size, 1.5rem);
    height: var(--size, 1.5rem);
    border-radius: 16%;
  }
</style>
