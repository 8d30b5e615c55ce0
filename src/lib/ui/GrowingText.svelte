<!-- A borderless textarea that is always as tall as its text. It takes its type from its parent. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLTextareaAttributes } from 'svelte/elements';

  interface Props extends HTMLTextareaAttributes {
    /** What the textarea holds. An unseen copy of it sets the height. */
    text: string;
    /** Draws that copy, for whoever wants part of it seen above the textarea. */
    copy?: Snippet;
  }

  const { text, copy, ...attributes }: Props = $props();
</script>

<div class="growing">
  <textarea rows="1" dir="auto" autocomplete="off" {...attributes}></textarea>
  <div class="copy" dir="auto" data-text={copy ? '' : text}>{@render copy?.()}</div>
</div>

<style>
  .growing {
    position: relative;
    min-width: 0;
    margin-inline: calc(-1 * var(--text-bleed, 0px));
  }

  textarea,
  .copy {
    box-sizing: border-box;
    margin: 0;
    padding: var(--text-padding, 0);
    border: 0;
    border-radius: var(--text-radius, 0);
    font: inherit;
    letter-spacing: inherit;
    text-align: start;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    /* Each paragraph runs in the direction of its own script. */
    unicode-bidi: plaintext;
  }

  textarea {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: hidden;
    background: none;
    color: inherit;
    resize: none;
  }

  .copy {
    position: relative;
    min-height: var(--text-min-height, 0);
    visibility: hidden;
  }

  /* The space gives an empty last line its height. */
  .copy::after {
    content: attr(data-text) ' ';
  }
</style>
