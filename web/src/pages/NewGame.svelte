<!-- @component The form for a new game of any mode: presets, and every setting that they fill in. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Form, Order, Preset } from '../../pkg/parlour';
  import { useParlour } from '../core/parlour';
  import { address } from '../core/router.svelte';
  import { messageOf } from '../core/words';
  import Page from '../kit/Page.svelte';
  import Working from '../kit/Working.svelte';
  import FileField from './FileField.svelte';
  import Setting from './Setting.svelte';

  /** Each mode's title, and the word on its button. */
  const WORDS: Partial<Record<string, [string, string]>> = {
    mastermind: ['New game of Mastermind', 'Play'],
    codebreak: ['Break my code', 'Start'],
    hide: ['Hide a code', 'Set the code'],
    raid: ['New raid', 'Play'],
    duel: ['New duel', 'Place ships'],
    fleet: ['Hide a fleet', 'Place ships'],
    advise: ['Advise me', 'Start'],
    robots: ['Choose a world', 'Watch'],
  };
  /** The files that a mode can start from: each one's kind, and its label. */
  const FILES: Partial<Record<string, ['board' | 'missiles' | 'robots', string][]>> = {
    raid: [
      ['board', 'Board file'],
      ['missiles', 'Missile file'],
    ],
    duel: [['board', 'My fleet']],
    robots: [['robots', 'Robots file']],
  };

  const parlour = useParlour();
  const { path, memo } = parlour.router.route;
  const [title, verb] = WORDS[path] ?? ['New game', 'Play'];
  const left = new AbortController();

  let form: Form | undefined = $state.raw();
  let order: Order = $state({});
  /** What each chosen board or missile file holds. */
  const files: Partial<Record<string, Order>> = $state({});
  let failure = $state('');
  let isStarting = $state(false);

  onMount(() => {
    parlour
      .read((app) => app.form(path))
      .then(
        (read) => ([form, order] = [read, { ...(memo.order ?? read.order) }]),
        (error: unknown) => (failure = messageOf(error)),
      );
    return () => left.abort();
  });

  /** The keys that a preset decides. One that it leaves out takes its default. */
  function decided(preset: Preset): string[] {
    const keys = form?.fields.map((field) => field.key) ?? [];
    return keys.filter((key) => key in preset.order || !['opponent', 'seed'].includes(key));
  }

  /** Tells whether the answers are just those of a preset. */
  function matches(preset: Preset): boolean {
    const plain = (text: string | undefined): string => (text === 'no' ? '' : (text ?? ''));
    return decided(preset).every((key) => plain(order[key]) === plain(preset.order[key]));
  }

  /** Takes on a preset's answers. */
  function choose(preset: Preset): void {
    for (const key of decided(preset)) order[key] = preset.order[key] ?? '';
  }

  /** Starts the game, or shows why it can't be. */
  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const whole = { ...order, ...files.board, ...files.missiles };
    [failure, isStarting] = ['', true];
    try {
      const game = await parlour.open({ path, order: whole, intent: 'chosen' }, left.signal);
      parlour.hand(game, address(path), { order: whole });
    } catch (error) {
      [failure, isStarting] = [messageOf(error), false];
    }
  }
</script>

<Page {title}>
  {#if form}
    <form class="stack" onsubmit={start}>
      <div class="presets" role="group" aria-label="Presets">
        {#each form.presets as preset (preset.name)}
          <button
            type="button"
            class="button"
            aria-pressed={matches(preset)}
            onclick={() => choose(preset)}
          >
            <strong>{preset.name}</strong>
            <span class="soft">{preset.meaning}</span>
          </button>
        {/each}
      </div>
      <div class="card">
        {#each form.fields as field (field.key)}
          <Setting {field} bind:value={order[field.key]} />
        {/each}
        {#each FILES[path] ?? [] as [kind, label] (kind)}
          <FileField
            {kind}
            {label}
            onchange={(read) =>
              kind === 'robots' ? Object.assign(order, read) : (files[kind] = read)}
          />
        {/each}
      </div>
      <div class="start stack">
        {#if failure}<p class="card bad" role="alert">{failure}</p>{/if}
        <button class="button primary" disabled={isStarting}>{verb}</button>
        {#if isStarting}<Working label="Setting up" />{/if}
      </div>
    </form>
  {:else if failure}
    <p role="alert">{failure}</p>
  {/if}
</Page>

<style>
  .presets {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(12rem, 45%), 1fr));
    gap: 0.5rem;
  }

  .presets .button {
    flex-direction: column;
    align-items: start;
    justify-content: start;
    gap: 0.25rem;
    padding: 0.75rem;
    text-align: left;
  }

  .presets strong {
    font: 600 1.0625rem/1.15 var(--display);
  }

  .presets span {
    font-size: 0.8125rem;
    font-weight: 400;
    line-height: 1.25;
  }

  .start {
    position: sticky;
    bottom: 0;
    margin: 0 -0.5rem -1.5rem;
    padding: 0.625rem 0.5rem max(0.875rem, env(safe-area-inset-bottom));
    background: var(--paper);
  }

  .start p {
    padding: 0.75rem 1rem;
    font-weight: 500;
    white-space: pre-wrap;
  }

  :global(html:has(.start)) {
    scroll-padding-bottom: 5rem;
  }
</style>
