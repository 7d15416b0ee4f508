<!-- @component The daily puzzles of one series, a month at a time. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Archive, Query } from '../../pkg/parlour';
  import { everyDay } from '../browser/clock';
  import { useParlour } from '../core/parlour';
  import { address } from '../core/router.svelte';
  import { dated, dotted } from '../core/words';
  import IconButton from '../kit/IconButton.svelte';
  import Page from '../kit/Page.svelte';

  const parlour = useParlour();
  const { options, memo } = parlour.router.route;
  let archive: Archive | undefined = $state.raw();

  onMount(() => show(memo.options ?? { series: 'boxed', ...options }));

  onMount(() => everyDay(() => show(archive?.days[archive.chosen]?.options ?? {})));

  /** Shows the month of one puzzle. Coming back from a puzzle finds the same page. */
  async function show(options: Query): Promise<void> {
    parlour.router.note({ options });
    archive = (await parlour.tryTo((app) => app.archive(options))) ?? archive;
  }
</script>

<Page title="Daily puzzles" note={dotted(...(archive?.streaks ?? []))}>
  {#if archive}
    {const { series, days, today, earlier, later, chosen, firstWeekday } = $derived(archive)}
    <div class="row even wrap" role="group" aria-label="Series">
      {#each archive.allSeries as [value, name] (value)}
        <button
          class="button"
          aria-pressed={value === series}
          onclick={() => show({ series: value, date: days[chosen]?.date ?? '' })}
        >
          {name}
        </button>
      {/each}
    </div>
    <div class="card stack">
      {#snippet turn(icon: 'back' | 'next', label: string, date: string | null)}
        <IconButton
          {icon}
          {label}
          quiet
          disabled={!date}
          onclick={() => date && show({ series, date })}
        />
      {/snippet}
      <div class="row">
        {@render turn('back', 'Earlier month', earlier)}
        <h2 class="grow" aria-live="polite">{archive.month}</h2>
        {@render turn('next', 'Later month', later)}
      </div>
      <div class="days">
        {#each archive.weekdays as weekday (weekday)}
          <span class="soft small" aria-hidden="true">{weekday}</span>
        {/each}
        {#each days as { date, options, standing, sign, sentence }, place (date)}
          {const column = $derived(place === 0 ? firstWeekday + 1 : undefined)}
          {#if date > today}
            <span class="day soft" style:grid-column={column} aria-hidden="true">{place + 1}</span>
          {:else}
            <a
              class={['day', standing]}
              style:grid-column={column}
              href={address('daily', options)}
              aria-current={date === today ? 'date' : undefined}
              aria-label="{dated(date, { day: 'numeric', month: 'long' })}: {sentence}"
            >
              {place + 1}{#if sign}<small>{sign}</small>{/if}
            </a>
          {/if}
        {/each}
      </div>
      <ul class="row wrap soft small">
        {#each archive.legend as [sign, meaning] (sign)}<li>{sign} {meaning}</li>{/each}
      </ul>
    </div>
    <p class="soft small">{archive.rules}</p>
  {/if}
</Page>

<style>
  .card {
    padding: 0.5rem clamp(0.5rem, 3vw, 1.25rem) 1rem;
  }

  h2,
  p {
    text-align: center;
  }

  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: clamp(3px, 1vw, 8px);
    font-size: min(1rem, 5vw);
    text-align: center;
  }

  .day {
    display: grid;
    place-content: center;
    height: clamp(42px, 11vw, 4rem);
    border-radius: 12px;
    line-height: 1.1;
  }

  a {
    background: var(--sunken);
    font-weight: 600;
    text-decoration: none;
  }

  a:hover,
  .solved,
  .begun {
    background: var(--tint);
  }

  a.won {
    background: var(--accent);
    color: var(--on-accent);
  }

  .lost {
    color: var(--bad);
  }

  [aria-current] {
    box-shadow: inset 0 0 0 2px var(--ink);
  }

  ul {
    justify-content: center;
    gap: 0 1rem;
  }
</style>
