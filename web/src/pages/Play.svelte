<!-- @component Opens the game that the address names, and shows its mode's screen or why it can't. -->
<script lang="ts">
  import { onMount, type Component } from 'svelte';
  import type { Elsewhere, Request } from '../../pkg/parlour';
  import { NOT_LOADED } from '../browser/modules';
  import { Game } from '../core/game.svelte';
  import { useParlour } from '../core/parlour';
  import { messageOf } from '../core/words';
  import NotLoaded from '../kit/NotLoaded.svelte';
  import Page from '../kit/Page.svelte';
  import Working from '../kit/Working.svelte';

  const parlour = useParlour();
  const { router } = parlour;
  const { path, part, options, memo } = router.route;
  const request: Request = memo.request ?? { mode: path, options, intent: 'resume' };
  const left = new AbortController();

  let game: Game | undefined = $state.raw();
  let review: Game | undefined = $state.raw();
  let elsewhere: Elsewhere | undefined = $state.raw();
  let Screens: Component<{ game: Game }> | undefined = $state.raw();
  let failure: string | undefined = $state();
  const shown = $derived(part === 'review' ? review : game);
  const address = $derived(game?.whole.address);

  onMount(() => {
    // The screens are no part of the first download.
    import('./Screens.svelte').then(
      (module) => (Screens = module.default),
      () => (failure = NOT_LOADED),
    );
    open().catch((error: unknown) => (failure = messageOf(error)));
    return () => {
      left.abort();
      void review?.close();
    };
  });

  // A reload finds this very game.
  $effect(() => {
    if (address) router.note({ request: address });
  });

  /** Takes up the game, and its review if that is asked for. */
  async function open(): Promise<void> {
    const claimed = parlour.claim(request.game);
    parlour.show(claimed);
    const opened = claimed ?? (await parlour.open(request, left.signal));
    if (!(opened instanceof Game)) {
      [elsewhere, failure] = [opened, opened.message];
      return;
    }
    parlour.show((game = opened));
    const session = part === 'review' ? await game.use((session) => session.review()) : undefined;
    if (session && !left.signal.aborted) review = parlour.play(session);
  }

  /** Takes a game from the tab that has it. */
  async function takeOver({ lock, request }: Elsewhere): Promise<void> {
    await parlour.locks.steal(lock);
    router.open(request, 'replace');
  }
</script>

{#snippet offer(label: string, request: Request)}
  <button class="button" onclick={() => router.open(request, 'replace')}>{label}</button>
{/snippet}

{#if failure === NOT_LOADED}
  <NotLoaded />
{:else if failure !== undefined}
  <Page title={elsewhere ? 'Open in another tab' : "That can't be opened"}>
    <div class="card stack">
      <p role="alert">{failure}</p>
      <div class="row wrap">
        {#if elsewhere}
          {const taken = $derived(elsewhere)}
          <button class="button primary" onclick={() => takeOver(taken)}>
            Play it here instead
          </button>
          {#if taken.instead}{@render offer('Play another', taken.instead)}{/if}
        {:else if request.game && !game}
          {@render offer('Start a new game', { ...request, game: undefined, intent: 'new' })}
        {/if}
        <a class="button" href="#/">All games</a>
      </div>
    </div>
  </Page>
{:else if !shown || !Screens}
  <main class="waiting">
    <h1 class="spoken">Parlour</h1>
    <Working label="Setting up" />
  </main>
{:else}
  <Screens game={shown} />
{/if}

{#if shown?.hasFailed}
  <button class="button primary retry" onclick={() => shown.retry()}>Try again</button>
{/if}

<style>
  .retry {
    position: fixed;
    inset: 50% 0 auto;
    width: fit-content;
    margin-inline: auto;
  }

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
