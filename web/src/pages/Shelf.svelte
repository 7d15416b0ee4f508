<!-- @component The three games, each with a picture and its ways to play. -->
<script lang="ts">
  import type { Shelf } from '../../pkg/parlour';
  import { address } from '../core/router.svelte';
  import { typeset } from '../core/words';
  import Icon from '../kit/Icon.svelte';
  import Poster from './Poster.svelte';

  const { shelves }: { shelves: Shelf[] } = $props();
</script>

{#snippet link(href: string, name: string, line: string, note = '', resumes = false)}
  <a class="mode" {href}>
    <strong>
      {name}
      {#if resumes}<small>Resume</small>{/if}
    </strong>
    <span class="soft small">
      {line}{#if note}&nbsp;· <span class="note">{typeset(note)}</span>{/if}
    </span>
  </a>
{/snippet}

<div class="shelf">
  {#each shelves as { game, offers } (game)}
    <section class="card" aria-label={game}>
      <Poster {game}><h2>{game}</h2></Poster>
      <ul>
        <!-- The daily puzzles have a place of their own. -->
        {#each offers.filter(({ mode }) => mode !== 'daily') as offer (offer.mode)}
          {const { mode, name, options, blurb, note, resumes } = $derived(offer)}
          <li>
            {@render link(address(mode, options), name, blurb, note, resumes)}
            <a
              class="button square quiet soft"
              href={address(`${mode}/new`)}
              aria-label="Options for {name}"
              title="Options"
            >
              <Icon name="options" />
            </a>
          </li>
        {/each}
        {#each offers as { mode, featured } (mode)}
          {#each featured as { name, meaning, options } (name)}
            <li>{@render link(address(mode, options), name, meaning)}</li>
          {/each}
        {/each}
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

  .note {
    display: inline-block;
  }

  strong {
    font-size: 1.0625rem;
  }

  small {
    margin-left: 0.25em;
    padding: 0.15em 0.6em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.6875rem;
    vertical-align: 0.15em;
  }
</style>
