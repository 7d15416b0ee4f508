<!-- @component The daily puzzles of one series, a month at a time. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { SeriesRecord } from '../../pkg/parlour';
  import { useParlour } from '../core/parlour';
  import { address } from '../core/router.svelte';
  import { counted, dated, typeset } from '../core/words';
  import IconButton from '../kit/IconButton.svelte';
  import Page from '../kit/Page.svelte';
  import { easiestFirst, worded } from './days';

  const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];
  /** The sign of each standing, and what it means. */
  const SIGNS = {
    won: ['●', 'won on the day'],
    solved: ['○', 'won later or with help'],
    lost: ['×', 'lost'],
    begun: ['…', 'begun'],
  };

  const parlour = useParlour();
  const { order, memo } = parlour.router.route;
  let all: SeriesRecord[] = $state.raw([]);
  let series = $state(memo.order?.series ?? order.series);
  /** How many months before this one the page is. */
  let back = $state(Number(memo.order?.back ?? 0));

  const record = $derived(all.find((it) => it.series === series) ?? all[0]);
  const month = $derived(record && monthOf(record.today, back));

  onMount(async () => {
    all = easiestFirst(await parlour.read((app) => app.archive()));
  });

  // Coming back from a puzzle finds the same page.
  $effect(() => parlour.router.note({ order: { series: series ?? '', back: String(back) } }));

  /** The dates of the month that is so many before `today`'s, and the weekday of its first. */
  function monthOf(today: string, back: number): { dates: string[]; weekday: number } {
    const [year = 0, number = 0] = today.split('-').map(Number);
    const day = (day: number, later = 0): Date =>
      new Date(Date.UTC(year, number - 1 - back + later, day));
    const length = day(0, 1).getUTCDate();
    const dates = Array.from({ length }, (_, place) =>
      day(place + 1)
        .toISOString()
        .slice(0, 10),
    );
    return { dates, weekday: day(1).getUTCDay() || WEEKDAYS.length };
  }
</script>

<Page
  title="Daily puzzles"
  note={record && `Streak ${counted(record.streak[0], 'day')} · best ${record.streak[1]}`}
>
  {#if record && month}
    <div class="row even" role="group" aria-label="Series">
      {#each all as it (it.series)}
        <button class="button" aria-pressed={it === record} onclick={() => (series = it.series)}>
          {typeset(it.name)}
        </button>
      {/each}
    </div>
    <div class="card stack">
      <div class="row">
        <IconButton icon="back" label="Earlier month" quiet onclick={() => back++} />
        <h2 class="grow" aria-live="polite">
          {dated(month.dates[0] ?? '', { month: 'long', year: 'numeric' })}
        </h2>
        <IconButton
          icon="next"
          label="Later month"
          quiet
          disabled={back === 0}
          onclick={() => back--}
        />
      </div>
      <div class="days">
        {#each WEEKDAYS as weekday (weekday)}<span class="soft small" aria-hidden="true">
            {weekday}
          </span>{/each}
        {#each month.dates as date, place (date)}
          {const day = $derived(record.days.find((it) => it.date === date))}
          {const column = $derived(place === 0 ? month.weekday : undefined)}
          {#if date > record.today}
            <span class="day soft" style:grid-column={column} aria-hidden="true">{place + 1}</span>
          {:else}
            <a
              class={['day', day?.standing]}
              style:grid-column={column}
              href={address('daily', { series: record.series, date })}
              aria-current={date === record.today ? 'date' : undefined}
              aria-label="{dated(date, { day: 'numeric', month: 'long' })}: {day
                ? worded(day)
                : 'not played'}"
            >
              {place + 1}{#if day}<small>{SIGNS[day.standing][0]}</small>{/if}
            </a>
          {/if}
        {/each}
      </div>
      <ul class="row wrap soft small">
        {#each Object.values(SIGNS) as [sign, meaning] (sign)}<li>{sign} {meaning}</li>{/each}
      </ul>
    </div>
    <p class="soft small">
      Everyone gets the same three codes each day. A streak counts the days that you won on the day
      itself, without help.
    </p>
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
    text-align: center;
  }

  .day {
    display: grid;
    place-content: center;
    height: clamp(2.6rem, 11vw, 4rem);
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
