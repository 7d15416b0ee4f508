<!-- @component The key pegs of one row: a disc for each peg in the right place, and a ring for each in a wrong one. -->
<script lang="ts">
  const { exact, partial, length }: { exact: number; partial: number; length: number } = $props();
</script>

<span class="keys" style:--columns={Math.ceil(length / 2)} aria-hidden="true">
  {#each { length }, place (place)}
    <i
      class={place < exact ? 'exact' : place < exact + partial ? 'partial' : 'none'}
      style:--place={place}
    ></i>
  {/each}
</span>

<style>
  .keys {
    --key: calc(var(--peg) * 0.36);
    flex: none;
    display: grid;
    grid-template-columns: repeat(var(--columns), var(--key));
    gap: calc(var(--key) * 0.28);
  }

  i {
    height: var(--key);
    border-radius: 50%;
  }

  .none {
    background: radial-gradient(closest-side, #170b03 42%, transparent 52%);
  }

  .exact {
    background: radial-gradient(circle at 35% 30%, #fff4cf, var(--brass) 60%, #c28f27);
    box-shadow: 0 1px 2px #0009;
  }

  .partial {
    box-shadow:
      inset 0 0 0 max(2px, calc(var(--key) * 0.17)) var(--ivory),
      0 1px 2px #0009;
  }

  .exact,
  .partial {
    animation: pop 220ms calc(var(--place) * 70ms) backwards ease-out;
  }

  @keyframes pop {
    from {
      scale: 0;
    }

    70% {
      scale: 1.3;
    }
  }
</style>
