<!-- @component A sign that a solver is at work. It shows only if that takes long enough to notice. -->
<script lang="ts">
  import { percent } from '../core/words';

  const { label, done }: { label: string; done?: number } = $props();
</script>

<span class="working soft">
  <span
    class={['ring', { turning: !done }]}
    style:--done={done ? Math.max(done, 0.05) : 0.3}
    role="progressbar"
    aria-label={label}
    aria-valuenow={done ? Math.round(100 * done) : undefined}
  ></span>
  <span aria-hidden="true">{label}{done ? ` ${percent(done)}` : '…'}</span>
</span>

<style>
  .working {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    animation: appear 0s 200ms backwards;
  }

  .ring {
    flex: none;
    width: 1.1em;
    height: 1.1em;
    border-radius: 50%;
    background: conic-gradient(var(--accent) calc(var(--done) * 1turn), var(--line) 0);
    mask: radial-gradient(closest-side, transparent 62%, black 68%);
  }

  .turning {
    animation: turn 900ms linear infinite;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
