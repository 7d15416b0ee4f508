<!-- @component A row of a form that takes a file of one kind. -->
<script lang="ts">
  import type { Contents, Order } from '../../pkg/parlour';
  import { pickContents } from '../core/files';
  import { useParlour } from '../core/parlour';
  import Icon from '../kit/Icon.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import FormRow from './FormRow.svelte';

  /** What each kind of file does. */
  const HINTS = {
    board: 'A board file brings its own size and ships.',
    missiles: 'A list of missiles to go with that board, one to a line.',
    robots: 'An input file of the line program fills in this form.',
  };

  interface Props {
    kind: Contents['kind'];
    label: string;
    /** Takes what the file holds, or nothing once it is removed. */
    onchange: (order: Order | undefined) => void;
  }
  const { kind, label, onchange }: Props = $props();
  const parlour = useParlour();
  let name = $state('');

  /** Has the player pick a file, and reads it. */
  async function pick(): Promise<void> {
    const picked = await pickContents(parlour, kind);
    if (!picked) return;
    onchange(picked.order);
    name = picked.name;
  }

  /** Does without the file. */
  function remove(): void {
    name = '';
    onchange(undefined);
  }
</script>

<FormRow {label} hint={HINTS[kind]}>
  <button type="button" class="button slim" onclick={pick}>
    <Icon name="open" />Choose a file
  </button>
  {#if name}
    <span class="grow">{name}</span>
    <IconButton icon="close" label="Remove the file" quiet onclick={remove} />
  {/if}
</FormRow>
