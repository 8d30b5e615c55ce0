<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    label: string;
    /** The shortcut that its tooltip shows. */
    keys?: string;
  }

  let { label, keys, children, ...rest }: Props = $props();
</script>

<button
  type="button"
  class="icon-button"
  aria-label={label}
  data-tip={label}
  data-keys={keys}
  {...rest}
>
  {@render children?.()}
</button>
