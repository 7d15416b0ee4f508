<!-- @component A peg, or with no kind an empty hole. Its size is the `--peg` that it inherits. -->
<script lang="ts">
  /** Each kind's colour, and whether its sign is dark on it. */
  const PAINTS: [string, boolean][] = [
    ['#d0301e', false],
    ['#16803f', false],
    ['#2265d4', false],
    ['#f7cf36', true],
    ['#8242c4', false],
    ['#f98e2b', true],
    ['#52d5e6', true],
    ['#f9a0c6', true],
    ['#96602e', false],
    ['#f6f2e8', true],
  ];

  const { kind, sign = '' }: { kind: number | null; sign?: string } = $props();
  const paint = $derived(kind === null ? undefined : PAINTS[kind]);
</script>

<span class={[paint ? 'peg' : 'hole', { pale: paint?.[1] }]} style:--paint={paint?.[0]}>
  {sign}
</span>

<style>
  span {
    flex: none;
    display: grid;
    place-content: center;
    width: var(--peg);
    height: var(--peg);
    border-radius: 50%;
    font-size: max(var(--peg) * 0.46, min(var(--peg) * 0.66, 13px));
    font-weight: 700;
    line-height: 1;
    user-select: none;
  }

  .peg {
    background:
      radial-gradient(30% 20% at 36% 18%, #fffb, transparent),
      radial-gradient(circle at 42% 36%, transparent 45%, #00000055) var(--paint);
    box-shadow:
      inset 0 -0.08em 0.15em #0003,
      0 0.14em 0.2em #0007;
    color: white;
  }

  .pale {
    color: #251a0c;
  }

  .hole {
    background: radial-gradient(closest-side, #170b03 40%, #ffffff24 44% 48%, transparent 53%);
  }
</style>
