<!-- @component The two rows of numbers that give a guess its feedback. -->
<script lang="ts" module>
  /** Tells whether a `count` can be the first number of an answer, or the second after an `exact` one. */
  export function fits(
    answers: number[][],
    exact: number | null,
    number: 0 | 1,
    count: number,
  ): boolean {
    const partials = answers[number === 0 ? count : (exact ?? -1)];
    return Boolean(number === 0 ? partials?.length : partials?.includes(count));
  }

  /** Tells whether a `count` leaves the second number to give. One that only one can go with doesn't. */
  export function isHalf(answers: number[][], number: 0 | 1, count: number): boolean {
    return number === 0 && answers[count]?.length !== 1;
  }
</script>

<script lang="ts">
  import type { PegSet } from '../../pkg/parlour';
  import { capitalised } from '../core/words';
  import Text from '../kit/Text.svelte';

  /** The most numbers on one line of a narrow panel. */
  const LINE = 6;

  interface Props {
    set: PegSet;
    /** For each first number, the second ones that can go with it. */
    answers: number[][];
    /** The first number, once it is given. */
    exact: number | null;
    /** Whether there is no guess to answer. */
    isIdle?: boolean;
    /** What names the guess, if the numbers are to ignore a tap as that changes. */
    meaning?: string;
    ongive: (number: 0 | 1, count: number) => void;
  }
  const { set, answers, exact, isIdle = false, meaning, ongive }: Props = $props();
</script>

{#snippet choices(number: 0 | 1, sign: string)}
  <div
    class="counts"
    role="group"
    aria-label={capitalised(set.marks[number])}
    data-meaning={meaning}
    style:--all={answers.length}
    style:--columns={answers.length > LINE ? Math.ceil(answers.length / 2) : answers.length}
  >
    <p class="small" aria-hidden="true"><Text text="{sign} {capitalised(set.marks[number])}" /></p>
    {#each answers.keys() as count (count)}
      <button
        class="button"
        aria-pressed={number === 0 ? exact === count : undefined}
        aria-disabled={isIdle || !fits(answers, exact, number, count) || undefined}
        onclick={() => ongive(number, count)}
      >
        {count}
      </button>
    {/each}
  </div>
{/snippet}

{@render choices(0, '●')}
{@render choices(1, '○')}

<style>
  .counts {
    display: grid;
    grid-template-columns: repeat(var(--all), minmax(0, 1fr));
    gap: 4px clamp(3px, 1.2vw, 8px);
  }

  .counts p {
    grid-column: 1 / -1;
    font-weight: 600;
    line-height: 1.2;
  }

  .counts .button {
    min-width: 0;
    padding: 0;
    font: 600 1.25em/1 var(--display);
  }

  @container (width < 250px) {
    .counts {
      grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    }

    .counts .button {
      min-height: calc(var(--touch) * max(0.62, var(--columns) / var(--all)));
    }
  }
</style>
