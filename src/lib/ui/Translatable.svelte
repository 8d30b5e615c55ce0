<!--
  Tack's own words, offered to the browser's translator, which app.html keeps out of all else. A
  translator swaps text nodes for its own, where no update reaches, so new words get a new element.
-->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

{#key text}<span translate="yes">{text}</span>{/key}
