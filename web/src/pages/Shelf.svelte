<!-- @component The three games, each with a picture and its ways to play. -->
<script lang="ts">
  import type { Home } from '../../pkg/parlour';
  import { address } from '../core/router.svelte';
  import { typeset } from '../core/words';
  import Icon from '../kit/Icon.svelte';
  import Poster from './Poster.svelte';

  /** Each game's modes: the path, the name, and a line on it. */
  const GAMES = {
    Mastermind: [
      ['mastermind', 'Play', 'Find the secret code'],
      ['codebreak', 'Break my code', 'You keep the secret, and Parlour guesses'],
      ['hide', 'Hide a code', 'For a friend, here or by link'],
    ],
    Battleships: [
      ['duel', 'Duel', 'Against the computer or a friend'],
      ['raid', 'Raid', 'Sink a fleet with splash and line missiles'],
      ['advise', 'Advise me', 'The odds for a game on the table'],
      ['fleet', 'Hide a fleet', 'For a friend to raid, by link'],
    ],
    Robots: [['robots', 'Watch', "Painters and Langton's ants, at any speed"]],
  } as const;
  /** The other game of Mastermind that the first screen offers. */
  const BULLS_AND_COWS = { size: '4x10', 'no-repeats': 'yes' };
  /** The worlds that the first screen offers. */
  const WORLDS = ["Langton's ant", 'Symmetry', 'Crowd'];

  const { home }: { home: Home } = $props();
  const choices: Partial<Record<string, string>> = $derived({
    Mastermind: home.code,
    Battleships: home.sea,
  });

  /** Tells whether a tap on a mode takes up a game of it. */
  function resumes(path: string): boolean {
    return path !== 'robots' && home.unfinished.some((game) => game.path === path && !game.isDaily);
  }
</script>

{#snippet shortcut(href: string, name: string, line: string)}
  <li>
    <a class="mode" {href}>
      <strong>{name}</strong>
      <span class="soft small">{line}</span>
    </a>
  </li>
{/snippet}

<div class="shelf">
  {#each Object.entries(GAMES) as [game, modes] (game)}
    <section class="card" aria-label={game}>
      <Poster {game}>
        <h2>{game}</h2>
        <p>{typeset(choices[game] ?? 'A floor that wraps')}</p>
      </Poster>
      <ul>
        {#each modes as [path, name, line] (path)}
          <li>
            <a class="mode" href={address(path)}>
              <strong>
                {name}{#if resumes(path)}
                  <small>Resume</small>{/if}
              </strong>
              <span class="soft small">{line}</span>
            </a>
            <a
              class="button square quiet soft"
              href={address(`${path}/new`)}
              aria-label="Options for {name}"
              title="Options"
            >
              <Icon name="options" />
            </a>
          </li>
        {/each}
        {#if game === 'Mastermind'}
          {@render shortcut(
            address('mastermind', BULLS_AND_COWS),
            'Bulls and Cows',
            'Four digits that all differ',
          )}
        {:else if game === 'Robots'}
          {#each home.worlds.filter(({ name }) => WORLDS.includes(name)) as world (world.name)}
            {@render shortcut(address('robots', world.order), world.name, world.meaning)}
          {/each}
        {/if}
      </ul>
    </section>
  {/each}
</div>

<style>
  .shelf {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: 1.25rem;
  }

  section {
    overflow: hidden;
  }

  h2 {
    font-size: 1.6rem;
  }

  li {
    display: flex;
    align-items: center;
    padding-right: 0.375rem;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  li:has(.mode:hover) {
    background: var(--tint);
  }

  .mode {
    flex: 1;
    display: grid;
    padding: 0.625rem 0 0.625rem 1rem;
    outline-offset: -3px;
    text-decoration: none;
  }

  strong {
    font-size: 1.0625rem;
  }

  small {
    margin-left: 0.5em;
    padding: 0.15em 0.6em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.6875rem;
    vertical-align: 0.15em;
  }
</style>
