<!-- @component What stands in for a page whose scripts didn't arrive. -->
<script lang="ts">
  import { NOT_LOADED } from '../browser/modules';
  import Page from './Page.svelte';
</script>

<Page title="That can't be opened">
  <p role="alert">{NOT_LOADED}</p>
  <div class="row wrap">
    <button class="button primary" onclick={() => location.reload()}>Try again</button>
    <a class="button" href="#/">All games</a>
  </div>
</Page>
