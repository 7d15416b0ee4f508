<!-- @component A text of the app's, in which Mastermind's two marks look as they do on the board. -->
<script lang="ts">
  /** What a screen reader calls each mark. */
  const MARKS: Partial<Record<string, string>> = { '●': 'gold peg', '○': 'white ring' };

  const { text }: { text: string } = $props();
</script>

{#each text.split(/([●○])/) as part, place (place)}
  {#if MARKS[part]}
    <i class={{ exact: part === '●' }} role="img" aria-label={MARKS[part]}></i>
  {:else}{part}{/if}
{/each}

<style>
  i {
    display: inline-block;
    width: 1.2em;
    height: 1.2em;
    margin-inline: 0.1em;
    border-radius: 28%;
    background: radial-gradient(closest-side, #4d2e18 42%, var(--ivory) 50% 64%, #4d2e18 72%);
    vertical-align: -0.24em;
  }

  .exact {
    background: radial-gradient(closest-side, var(--brass) 64%, #4d2e18 72%);
  }
</style>
