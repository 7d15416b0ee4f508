<!-- @component One setting of a form: its choices, a box to type in if it has one, and what the answer means. -->
<script lang="ts">
  import type { Field } from '../../pkg/parlour';
  import { typeset } from '../core/words';
  import FormRow from './FormRow.svelte';

  let { field, value = $bindable() }: { field: Field; value: string | undefined } = $props();
  const id = $props.id();
  const meaning = $derived(field.choices.find((choice) => choice.value === value)?.meaning);
</script>

<FormRow label={field.label} hint={[meaning, field.hint].filter(Boolean).join(' ')}>
  {#each field.choices as choice (choice.value)}
    <label class="button slim">
      <input
        type="radio"
        name={id}
        checked={choice.value === value}
        onchange={() => (value = choice.value)}
      />
      {typeset(choice.label)}
    </label>
  {/each}
  {#if field.hint}
    <input
      type="text"
      aria-label={field.label}
      title={field.hint}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      bind:value
    />
  {/if}
</FormRow>

<style>
  label {
    position: relative;
    padding-inline: 0.75em;
    cursor: pointer;
  }

  [type='radio'] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: inherit;
  }

  input[type='text'] {
    flex: 1 1 6rem;
    width: 6rem;
    max-width: 14rem;
  }
</style>
