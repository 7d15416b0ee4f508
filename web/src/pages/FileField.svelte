<!-- @component A row of a form that takes a file of one kind. -->
<script lang="ts">
  import type { FileField, Query } from '../../pkg/parlour';
  import { pickContents } from '../core/files';
  import { useParlour } from '../core/parlour';
  import Icon from '../kit/Icon.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import FormRow from './FormRow.svelte';

  interface Props {
    field: FileField;
    /** Takes what the file holds, or nothing once it is removed. */
    onchange: (options: Query | undefined) => void;
  }
  const { field, onchange }: Props = $props();
  const parlour = useParlour();
  let name = $state('');

  /** Has the player pick a file, and reads it. */
  async function pick(): Promise<void> {
    const picked = await pickContents(parlour, field.kind);
    if (!picked) return;
    onchange(picked.options);
    name = picked.name;
  }

  /** Does without the file. */
  function remove(): void {
    name = '';
    onchange(undefined);
  }
</script>

<FormRow label={field.label} hint={field.hint}>
  <button type="button" class="button slim" onclick={pick}>
    <Icon name="open" />Choose a file
  </button>
  {#if name}
    <span class="grow">{name}</span>
    <IconButton icon="close" label="Remove the file" quiet onclick={remove} />
  {/if}
</FormRow>
