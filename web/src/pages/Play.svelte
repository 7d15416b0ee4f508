<!-- @component Opens the game that the address names, and shows its mode's screen or why it can't. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Duel from '../battleships/Duel.svelte';
  import Placing from '../battleships/Placing.svelte';
  import Raid from '../battleships/Raid.svelte';
  import SeaReview from '../battleships/SeaReview.svelte';
  import Table from '../battleships/Table.svelte';
  import type { Game } from '../core/game.svelte';
  import { useParlour } from '../core/parlour';
  import { messageOf } from '../core/words';
  import Page from '../kit/Page.svelte';
  import Working from '../kit/Working.svelte';
  import Codebreak from '../mastermind/Codebreak.svelte';
  import CodeReview from '../mastermind/CodeReview.svelte';
  import Hiding from '../mastermind/Hiding.svelte';
  import Puzzle from '../mastermind/Puzzle.svelte';
  import World from '../robots/World.svelte';

  const parlour = useParlour();
  const { path, part, order, memo } = parlour.router.route;
  const left = new AbortController();

  let game: Game | undefined = $state.raw();
  let review: Game | undefined = $state.raw();
  let failure: string | undefined = $state();
  /** The lock that another tab has on the game, if that is the failure. */
  let elsewhere: string | undefined = $state();
  const shown = $derived(part === 'review' ? review : game);

  onMount(() => {
    open().catch((error: unknown) => {
      failure = messageOf(error);
      elsewhere = parlour.locks.takeRefused();
    });
    return () => {
      left.abort();
      void review?.close();
    };
  });

  $effect(() => {
    if (game?.id) parlour.router.note({ game: game.id });
  });

  /** Takes up the game, and its review if that is asked for. */
  async function open(): Promise<void> {
    game = parlour.claim(memo.game);
    parlour.show(game);
    const request = {
      path,
      order: memo.order ?? order,
      intent: memo.intent ?? 'resume',
      game: memo.game,
    };
    game ??= await parlour.open(request, left.signal);
    parlour.show(game);
    const session = part === 'review' ? await game.use((session) => session.review()) : undefined;
    if (session && !left.signal.aborted) review = parlour.play(session);
  }

  /** Takes the game from the tab that has it. */
  async function takeOver(lock: string): Promise<void> {
    await parlour.locks.wrest(lock);
    parlour.router.retry();
  }
</script>

{#if failure !== undefined}
  <Page title="That can't be opened">
    <div class="card stack">
      <p role="alert">{failure}</p>
      <div class="row wrap">
        {#if elsewhere}
          {const lock = $derived(elsewhere)}
          <button class="button primary" onclick={() => takeOver(lock)}>
            Play it here instead
          </button>
        {/if}
        <a class="button" href="#/">All games</a>
      </div>
    </div>
  </Page>
{:else if !shown}
  <main class="waiting">
    <h1 class="spoken">Parlour</h1>
    <Working label="Setting up" />
  </main>
{:else if shown.is('puzzle')}<Puzzle game={shown} />
{:else if shown.is('hiding')}<Hiding game={shown} />
{:else if shown.is('codebreak')}<Codebreak game={shown} />
{:else if shown.is('codeReview')}<CodeReview game={shown} />
{:else if shown.is('raid')}<Raid game={shown} />
{:else if shown.is('placing')}<Placing game={shown} />
{:else if shown.is('duel')}<Duel game={shown} />
{:else if shown.is('table')}<Table game={shown} />
{:else if shown.is('seaReview')}<SeaReview game={shown} />
{:else if shown.is('world')}<World game={shown} />
{/if}

<style>
  .card {
    padding: 1.25rem;
  }

  p {
    white-space: pre-wrap;
  }

  .waiting {
    display: grid;
    place-content: center;
    height: 100dvh;
  }
</style>
