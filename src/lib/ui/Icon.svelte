<!-- One piece of markup. Lucide's own components make every path reactive, at several times the cost. -->
<script lang="ts">
  import type { LucideIconData } from '@lucide/icons';
  import { buildLucideSvg } from '@lucide/icons/build';

  interface Props {
    icon: LucideIconData;
    /** In pixels at the default font size. */
    size: number;
    color?: string;
    strokeWidth?: number;
  }

  const { icon, size, color, strokeWidth }: Props = $props();
  const attributes = $derived({ style: `width: ${size / 16}rem; height: ${size / 16}rem` });
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- no text of a member's is in it -->
{@html buildLucideSvg(icon, { color, strokeWidth, attributes, hasA11yProp: false })}
