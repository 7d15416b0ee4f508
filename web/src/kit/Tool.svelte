<!-- @component A slim button with an icon and a word, which may be a switch. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon, { type IconName } from './Icon.svelte';

  interface Props extends HTMLButtonAttributes {
    icon: IconName;
    label: string;
    pressed?: boolean;
  }
  const { icon, label, pressed, ...rest }: Props = $props();
</script>

<button class="button slim" aria-pressed={pressed} {...rest}><Icon name={icon} />{label}</button>
